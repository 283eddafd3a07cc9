import type { CardId, Slot } from '@sietch/contracts';
import type { Counts } from '../kernel/forms';
import { groupBy } from '../kernel/lists';
import { cardOption } from './words';

/** One slot for each name among some cards. */
export function cardSlots(cards: readonly CardId[]): (Slot & { id: CardId })[] {
  return [...groupBy(cards, (card) => card)].map(([card, copies]) => ({ ...cardOption(card), max: copies.length }));
}

/** As many of the cards as the counts ask for. */
export function cardsCounted(cards: readonly CardId[], counts: Counts): CardId[] {
  return [...groupBy(cards, (card) => card)].flatMap(([card, copies]) => copies.slice(0, counts[card] ?? 0));
}
