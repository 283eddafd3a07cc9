import type { CardId, FactionId } from '@sietch/contracts';
import { choice, counts, menu, plainOffer, prompt } from '../../../kernel/forms';
import { behindShield, standing, type Game, type Table } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { moment } from '../../../kernel/plugins';
import { freeCards, freeSpice } from '../../../kernel/reservations';
import { step, type Next } from '../../../kernel/steps';
import { cardsCounted, cardSlots } from '../../../table/card-counts';
import { discard, draw, hasRoomInHand } from '../../../table/cards';
import { makePayment } from '../../../table/payments';
import { pay } from '../../../table/spice';
import { cardName, cardOption, inWords, the, The } from '../../../table/words';
import { audienceOf, comeToNothing, decision } from './audience';

const TRIBUTE = 5;
const CARD_PRICE = 3;

/** AMB-14 */
export const takeTribute = step('ambassador.tribute', (game) => {
  const faction = audienceOf(game.public).beneficiary;
  pay(game, 'bank', faction, TRIBUTE);
  log(game, 'ambassador.spice', 'AMB-14', `${The(faction)} took ${TRIBUTE} spice from the bank.`, {
    faction,
    data: { amount: TRIBUTE },
  });
});

const emptyHand = (table: Table, faction: FactionId): string | false =>
  standing(table, faction).handSize === 0 && `${the(faction)} had no cards`;

function sell(game: Game, faction: FactionId, cards: CardId[]): Next {
  if (cards.length === 0) return comeToNothing(game, `${the(faction)} sold no card`);
  const amount = CARD_PRICE * cards.length;
  pay(game, 'bank', faction, amount);
  const text = `${The(faction)} discarded ${inWords(cards.map(cardName))} for ${amount} spice.`;
  log(game, 'cards.sold', 'AMB-12', text, { faction, data: { cards, amount } });
  for (const card of cards) discard(game, faction, card);
  return [moment('cards.discarded')];
}

/** AMB-12 */
export const sellCards = decision('ambassador.sell', {
  obstacle: emptyHand,
  ask: (game, faction) => {
    const cards = freeCards(behindShield(game, faction));
    return prompt(
      `CHOAM Ambassador: discard any cards, for ${CARD_PRICE} spice each`,
      [cards.length > 0 && counts('cards', 'Discard', cardSlots(cards), 0, cards.length)],
      (answer) => sell(game, faction, cardsCounted(cards, answer.cards ?? {})),
    );
  },
});

function exchange(game: Game, faction: FactionId, card: CardId): Next {
  log(game, 'ambassador.exchanged', 'AMB-18', `${The(faction)} discarded ${cardName(card)}, and drew a card.`, {
    faction,
    data: { card },
  });
  discard(game, faction, card);
  draw(game, faction, 'AMB-18');
  return [moment('cards.discarded')];
}

/** AMB-18 */
export const exchangeCard = decision('ambassador.exchange', {
  obstacle: emptyHand,
  ask: (game, faction) => {
    const title = 'Ixian Ambassador: discard a card, and draw another';
    const cards = distinct(freeCards(behindShield(game, faction)));
    if (cards.length === 0)
      return menu(title, [
        plainOffer('done', 'All your cards are committed', () => comeToNothing(game, 'no card could be discarded')),
      ]);
    return prompt(title, [choice('card', 'Discard', cards.map(cardOption))], ({ card }) =>
      exchange(game, faction, card),
    );
  },
});

/** AMB-19 */
export const buyCard = step('ambassador.buy', (game) => {
  const table = game.public;
  const faction = audienceOf(table).beneficiary;
  if (!hasRoomInHand(table, faction)) return comeToNothing(game, `the hand of ${the(faction)} was full`);
  if (table.treachery.deck + table.treachery.discards === 0) return comeToNothing(game, 'no card was left to draw');
  if (freeSpice(behindShield(game, faction)) < CARD_PRICE) return comeToNothing(game, `${the(faction)} could not pay`);
  log(game, 'ambassador.bought', 'AMB-19', `${The(faction)} paid the bank ${CARD_PRICE} spice for a card.`, {
    faction,
  });
  draw(game, faction, 'AMB-19');
  return [makePayment(game, faction, 'bank', CARD_PRICE)];
});
