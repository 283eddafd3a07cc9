import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer, prompt } from '../../kernel/forms';
import { behindShield, standing } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question, questionFor } from '../../kernel/steps';
import { battleOf, isSide, opponentOf, sidesOf } from '../../phases/battle/sides';
import { treacheryCardsOf } from '../../table/decks';
import { cardName, cardOption, the, The } from '../../table/words';
import { normalBand, withSkills } from './bands';

const show = question<{ faction: FactionId; weapon: CardId }>('skill.mentatShow', {
  who: (table, { faction }) => (standing(table, faction).handSize > 0 ? [faction] : []),
  ask: (game, { faction, weapon }) => {
    const { hand } = behindShield(game, faction);
    const isHeld = hand.includes(weapon);
    const title = `The Mentat asks for ${cardName(weapon)}. ${isHeld ? 'You must show it' : 'Show another card'}`;
    return prompt(title, [choice('card', 'Card', (isHeld ? [weapon] : distinct(hand)).map(cardOption))], ({ card }) => {
      behindShield(game, opponentOf(battleOf(game.public), faction)).shownCard = card;
      const text = `${The(faction)} showed the Mentat ${cardName(card)}.`;
      tell(game, sidesOf(battleOf(game.public)), 'mentat.shown', 'SKILL-29', text, { faction, data: { card } });
    });
  },
});

const name = questionFor<{ faction: FactionId }>('skill.mentat', (game, { faction }) => {
  const opponent = opponentOf(battleOf(game.public), faction);
  const weapons = distinct(treacheryCardsOf(game.public)).filter((card) => CARDS[card].kind === 'weapon');
  return menu(`Mentat: name a weapon, and see it if it is held by ${the(opponent)}`, [
    offer({ id: 'ask', label: 'Ask' }, [choice('weapon', 'Weapon', weapons.map(cardOption))], ({ weapon }) => {
      const text = `The Mentat of ${the(faction)} asked ${the(opponent)} for ${cardName(weapon)}.`;
      log(game, 'mentat.asked', 'SKILL-29', text, { faction, data: { weapon } });
      return [show({ faction: opponent, weapon })];
    }),
    plainOffer('skip', 'Ask nothing'),
  ]);
});

/** SKILL-29. The battle band is in `totals`. */
export const mentat: Plugin = {
  inPlay: withSkills,
  triggers: [
    on('battle.over', 'skill.mentatOver', (game) => {
      for (const own of Object.values(game.private)) delete own.shownCard;
    }),
    on('battle.beforePlans', 'skill.mentat', ({ public: table }) => {
      const faction = normalBand(table, 'mentat');
      return [faction && isSide(table, faction) && name({ faction })];
    }),
  ],
};
