import type { CardId } from '@sietch/contracts';
import { counts, menu, offer, plainOffer, priced } from '../../../kernel/forms';
import { behindShield, standing, type Game } from '../../../kernel/game';
import { span } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { moment, on, type Plugin } from '../../../kernel/plugins';
import { freeCards, freeSpice } from '../../../kernel/reservations';
import { question, type Next } from '../../../kernel/steps';
import { cardsCounted, cardSlots } from '../../../table/card-counts';
import { discard } from '../../../table/cards';
import { isHigh } from '../../../table/homeworlds';
import { makePayment } from '../../../table/payments';
import { cardName, inWords } from '../../../table/words';
import { halfOf } from './cut';
import { withWorld } from './in-play';

const world = 'kaitain';
const native = 'emperor';
const FEE = 2;

function shed(game: Game, cards: CardId[]): Next {
  const amount = FEE * cards.length;
  const text = `The Emperor paid ${amount} spice to discard ${inWords(cards.map(cardName))}, as Kaitain is high.`;
  log(game, 'homeworld.discarded', 'HOME-30', text, { faction: native, data: { cards, amount } });
  for (const card of cards) discard(game, native, card);
  return [makePayment(game, native, 'bank', amount), moment('cards.discarded')];
}

/** HOME-30. He is asked whatever his purse, so that the pause shows nothing. */
const offerDiscards = question('kaitain.discard', {
  who: (table) => (isHigh(table, world) && standing(table, native).handSize > 0 ? [native] : []),
  ask: (game) => {
    const own = behindShield(game, native);
    const cards = freeCards(own);
    const most = Math.min(cards.length, Math.floor(freeSpice(own) / FEE));
    const prices = span(0, most).map((count) => FEE * count);
    return menu(`Kaitain is high: discard cards, for ${FEE} spice each?`, [
      plainOffer('skip', 'Keep them all'),
      most > 0 &&
        offer(
          { id: 'discard', label: 'Pay to discard' },
          [priced(counts('cards', 'Cards', cardSlots(cards), 1, most), prices)],
          (answer) => shed(game, cardsCounted(cards, answer.cards)),
        ),
    ]);
  },
});

export const kaitain: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    cut: (usual, table, { purpose, recipient, proceeds }) =>
      purpose === 'bid' && recipient === native ? halfOf(table, world, proceeds, 'HOME-31') : usual,
  },
  triggers: [on('bidding.end', 'kaitain.discard', () => [offerDiscards()])],
};
