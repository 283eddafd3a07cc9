import { CARDS, leadersOf, SPICE_DECK } from '@sietch/catalog';
import { CARD_IDS, type CardId, type FactionId, type LeaderId, type SpiceCardId } from '@sietch/contracts';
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

/** Bots ask this for every plan that they weigh, and it cannot change during a game. */
const TRAITOR_CARDS = new WeakMap<Table, readonly LeaderId[]>();

export function traitorCardsOf(table: Table): readonly LeaderId[] {
  const cards =
    TRAITOR_CARDS.get(table) ??
    modify(table, 'traitorCards', (Object.keys(table.factions) as FactionId[]).flatMap(leadersOf), null);
  TRAITOR_CARDS.set(table, cards);
  return cards;
}

/** Whether a leader's traitor card could be in anyone's hand, and still be called. */
export function couldBeTraitor(table: Table, id: LeaderId): boolean {
  return (
    traitorCardsOf(table).includes(id) && !table.removedTraitors?.includes(id) && !table.spentTraitors?.includes(id)
  );
}
