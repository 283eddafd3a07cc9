import type { CardId, FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { allyOf } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { keepableByWinning, keepPlayed } from '../../phases/battle/played-cards';
import { cardName, cardOption, The } from '../../table/words';
import { seated } from '../seated';
import { defeatedBy } from './defeat';

const owner = 'moritani';

const power = advantage({
  id: 'moritani.allyKeeps',
  owner,
  label: "Moritani's ally keeps a card after a defeat",
  rule: 'MOR-6',
  lasts: null,
  aimed: true,
});

const keep = step<{ faction: FactionId; card: CardId }>('moritani.keepCard', (game, { faction, card }) => {
  keepPlayed(game.public, faction, card);
  const text = `${The(faction)} kept ${cardName(card)} despite the defeat, as Moritani's ally.`;
  log(game, 'card.kept', 'MOR-6', text, { faction, data: { card } });
});

const chooseCard = questionFor<{ faction: FactionId; winner: FactionId }>(
  'moritani.allyKeeps',
  ({ public: table }, { faction, winner }) => {
    const cards = distinct(keepableByWinning(table, faction)).map(cardOption);
    return menu("You lost. As Moritani's ally, you may keep one card that you played", [
      offer({ id: 'keep', label: 'Keep a card' }, [choice('card', 'Card', cards)], ({ card }) => {
        const text = `${The(faction)} asked to keep ${cardName(card)}, as Moritani's ally.`;
        return [attempt(power, { text, aimedAt: [winner] }, [keep({ faction, card })])];
      }),
      plainOffer('skip', 'Keep none'),
    ]);
  },
);

/** MOR-6, MOR-14 */
export const allyKeeps: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('battle.beforeCards', 'moritani.allyKeeps', ({ public: table }) => {
      const faction = allyOf(table, owner);
      const winner = faction && defeatedBy(table, faction);
      return [winner && keepableByWinning(table, faction).length > 0 && chooseCard({ faction, winner })];
    }),
  ],
};
