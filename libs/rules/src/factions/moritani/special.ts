import type { CardId, FactionId } from '@sietch/contracts';
import { specialReaction } from '../../cards/karama/special';
import { menu, offer, plainOffer, type Offer } from '../../kernel/forms';
import { certain, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { forfeitPlayed, keepableByWinning, keepPlayed } from '../../phases/battle/played-cards';
import { cardName, cardOption, inWords, the, The } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { defeatedBy } from './defeat';

const owner = 'moritani';

const defeat: WindowKind = {
  id: 'moritani.special',
  label: 'You have lost a battle, and the winner may keep cards',
  rule: 'MOR-11',
  default: 'pass',
  stake: 'cards that the winner may keep',
};

const orderCard = questionFor<{ faction: FactionId; winner: FactionId; card: CardId }>(
  'moritani.special',
  (game, { winner, card }) => {
    const order = (verb: 'keep' | 'discard', settle: typeof keepPlayed): Offer =>
      offer({ id: verb, label: `Make them ${verb} it`, ref: cardOption(card).ref }, [], () => {
        settle(game.public, winner, card);
        const text = `Moritani made ${the(winner)} ${verb} ${cardName(card)}.`;
        log(game, 'card.ordered', 'MOR-11', text, { faction: owner, data: { card, order: verb } });
      });
    return menu(`${The(winner)} played ${cardName(card)}. What becomes of it?`, [
      order('discard', forfeitPlayed),
      order('keep', keepPlayed),
      plainOffer('skip', 'Let them choose'),
    ]);
  },
);

function giveOrders({ public: table }: Game): Next {
  const winner = certain(defeatedBy(table, owner), 'winner');
  return keepableByWinning(table, winner).map((card) => orderCard({ faction: owner, winner, card }));
}

/** MOR-11 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [defeat],
  reactions: [specialReaction(owner, defeat, 'decide which played cards the winner keeps', giveOrders)],
  triggers: [
    on('battle.beforeCards', 'moritani.special', ({ public: table }) => {
      const winner = defeatedBy(table, owner);
      const cards = winner ? keepableByWinning(table, winner) : [];
      if (!winner || cards.length === 0) return [];
      const text = `${The(winner)} won, and may keep ${inWords(cards.map(cardName))}.`;
      return [openWindow(defeat, { text, stake: cards.length })];
    }),
  ],
};
