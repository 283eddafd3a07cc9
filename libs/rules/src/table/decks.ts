import { CARDS, leadersOf, SPICE_DECK } from '@sietch/catalog';
import { CARD_IDS, type CardId, type LeaderId, type SpiceCardId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { modify } from '../kernel/plugins';

// Every card that is in this game, wherever it is now.

/** CARD-1 */
const BASE_TREACHERY = CARD_IDS.flatMap((id) => Array<CardId>(CARDS[id].copies).fill(id));

/** The cards that start in the treachery deck. */
export function treacheryDeckOf(table: Table): readonly CardId[] {
  return modify(table, 'treacheryDeck', BASE_TREACHERY, null);
}

/** Those, and any that start outside the deck. */
export function treacheryCardsOf(table: Table): readonly CardId[] {
  return modify(table, 'treacheryCards', treacheryDeckOf(table), null);
}

export function spiceCardsOf(table: Table): readonly SpiceCardId[] {
  return modify(table, 'spiceCards', SPICE_DECK, null);
}

export function traitorCardsOf(table: Table): readonly LeaderId[] {
  return modify(table, 'traitorCards', table.order.flatMap(leadersOf), null);
}
