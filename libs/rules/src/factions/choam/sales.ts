import { isWorthless } from '@sietch/catalog';
import type { CardId, PrivateState } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { counts, type Asked, type Counts } from '../../kernel/forms';
import { certain, type Table } from '../../kernel/game';
import { groupBy } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { freeCards, release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { cardSlots } from '../../table/card-counts';
import { discard } from '../../table/cards';
import { mayUse } from '../../table/powers';
import { pay } from '../../table/spice';
import { cardName } from '../../table/words';

const owner = 'choam';
const SALE = 'choam.sale';

export const selling = advantage({
  id: SALE,
  owner,
  label: 'CHOAM discards a card for spice',
  rule: 'CHOAM-6',
  lasts: null,
  stake: 'spice for the card',
});

/** CHOAM-29: one entry for each copy whose discard has been cancelled. */
const unsold = effect<true>('choam.unsold', 'phase');

const priceOf = (card: CardId): number => (isWorthless(card) ? 2 : 3);
const ruleOf = (card: CardId): string => (isWorthless(card) ? 'CHOAM-6' : 'CHOAM-7');

/** CHOAM-6, CHOAM-7: every worthless card, and all copies but one of any other. */
export function sellable(table: Table, own: PrivateState): CardId[] {
  const cards = freeCards(own).filter((card) => !isWorthless(card) || mayUse(table, 'choam.worthlessSale'));
  return [...groupBy(cards, (card) => card)].flatMap(([card, copies]) =>
    copies.slice((isWorthless(card) ? 0 : 1) + unsold.values(table, card).length),
  );
}

export function saleField(cards: CardId[], least: number): Asked<{ cards: Counts }> {
  const slots = cardSlots(cards).map((slot) => ({ ...slot, label: `${slot.label} (${priceOf(slot.id)} spice)` }));
  return counts('cards', 'Cards', slots, least, cards.length);
}

const cashIn = step<CardId>('choam.cashIn', (game, card) => {
  const amount = priceOf(card);
  release(game, owner, SALE);
  log(game, 'card.sold', ruleOf(card), `CHOAM discarded ${cardName(card)} for ${amount} spice.`, {
    faction: owner,
    data: { card, amount },
  });
  discard(game, owner, card);
  pay(game, 'bank', owner, amount);
});

const keep = step<CardId>('choam.keepUnsold', (game, card) => {
  release(game, owner, SALE);
  unsold.add(game.public, card, true);
});

/** Shows all the cards at once; each discard is then a use of its own for a Karama to stop. */
export const sell = step<CardId[]>('choam.sell', (game, cards) => {
  for (const [card, copies] of groupBy(cards, (each) => each)) {
    const shown = isWorthless(card) ? cardName(card) : `${copies.length + 1} copies of ${cardName(card)}`;
    log(game, 'card.shown', ruleOf(card), `CHOAM showed ${shown}.`, { faction: owner, data: { card } });
  }
  return cards.map((_card, place) => sellFirst(cards.slice(place)));
});

const sellFirst = step<CardId[]>('choam.sellFirst', (game, cards) => {
  const card = certain(cards[0], 'card to sell');
  reserve(game, owner, SALE, { cards });
  const stake = priceOf(card);
  const text = `CHOAM is about to discard ${cardName(card)} for ${stake} spice.`;
  return [attempt(selling, { text, stake }, [cashIn(card)], [keep(card)])];
});
