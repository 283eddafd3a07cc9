import { z } from 'zod';
import type { LogEntry } from './events';
import { CardId, Count, FactionId } from './ids';
import type { Plan } from './pieces';
import { standingEvents } from './undone';

/** A card that a viewer has seen in a faction's hand, and has not seen leave it. */
export const Sighted = z.object({
  card: CardId,
  turn: Count,
  how: z.enum(['bought', 'played', 'shown', 'given', 'recovered']),
  /** False once a card has left that hand unseen. */
  sure: z.boolean(),
});
export type Sighted = z.infer<typeof Sighted>;

export const TrackedHands = z.partialRecord(FactionId, z.array(Sighted));
export type TrackedHands = z.infer<typeof TrackedHands>;

/** All that the tracker carries from one event to the next. */
export interface CardNotes {
  hands: TrackedHands;
  /** The card for sale, if the viewer has seen it. */
  lot?: CardId;
  /** The two sides of the latest swap, and its rule. */
  swap?: { rule?: string; parties: FactionId[] };
}

/** The keys of an event's `data` that bear on hands. */
interface Facts {
  card?: CardId | null;
  cards?: CardId[];
  hand?: CardId[];
  plan?: Plan;
  entrant?: FactionId;
  to?: FactionId;
  with?: FactionId;
}

/** Events whose cards leave their faction's hand in the open. */
const DISCARDS = new Set([
  'ambassador.exchanged',
  'card.forfeited',
  'card.played',
  'card.replaced',
  'card.shed',
  'card.sold',
  'card.spent',
  'cards.discarded',
  'cards.sold',
  'homeworld.discarded',
  'terror.sabotaged',
]);
const SHOWINGS = new Set(['audit.cards', 'card.shown', 'mentat.shown']);
const CONFIDENCES = new Set(['ambassador.hand', 'card.foreseen', 'card.lost', 'card.recovered']);
/** Events at which a card leaves a hand face down. */
const HANDOVERS = new Set(['cards.taken', 'gift.made', 'market.offered', 'row.swapped', 'swap.made', 'terror.gift']);
/** Events after which the card that was last seen is no longer the one for sale. */
const LOT_GONE = new Set(['auction.won', 'cache.discarded', 'cache.unsold', 'market.unsold', 'row.swapped']);

function cardsIn({ leader, weapon, defense, tactics = [] }: Plan): CardId[] {
  const hero: CardId | null = leader === 'cheap-hero' ? 'cheap-hero' : null;
  return [hero, weapon, defense, ...tactics].filter((card) => card !== null);
}

const cardsNamed = ({ card, cards }: Facts): CardId[] => cards ?? (card ? [card] : []);

/** The cards that an event shows leaving a hand for the discards. */
export function discardedAt({ kind, data }: LogEntry): CardId[] {
  if (kind === 'truthtrance.asked') return ['truthtrance'];
  return DISCARDS.has(kind) ? cardsNamed(data ?? {}) : [];
}

/** Whether an event that is told in private adds to a viewer's notes. */
export function tellsOfHands({ swap }: CardNotes, { kind, rule }: LogEntry): boolean {
  return kind === 'card.received' ? !!swap && rule === swap.rule : SHOWINGS.has(kind) || CONFIDENCES.has(kind);
}

/** Of two copies, a sure one goes: the other may be the one that left unseen. */
function remove(hand: Sighted[], cards: CardId[]): void {
  for (const card of cards) {
    const copies = hand.filter((known) => known.card === card);
    const gone = copies.find(({ sure }) => sure) ?? copies[0];
    if (gone) hand.splice(hand.indexOf(gone), 1);
  }
}

function readAbout(notes: CardNotes, faction: FactionId, event: LogEntry): void {
  const { kind, rule, turn } = event;
  const facts: Facts = event.data ?? {};
  const { card, plan, to, entrant, hand } = facts;
  const handOf = (holder: FactionId): Sighted[] => notes.hands[holder] ?? [];
  const add = (holder: FactionId, cards: CardId[], how: Sighted['how']): void => {
    for (const one of cards) (notes.hands[holder] ??= []).push({ card: one, turn, how, sure: true });
  };
  // These are in the hand at once, and may be the very ones that were known.
  const see = (cards: CardId[], how: Sighted['how']): void => {
    remove(handOf(faction), cards);
    add(faction, cards, how);
  };
  remove(handOf(faction), discardedAt(event));
  if (SHOWINGS.has(kind)) see(cardsNamed(facts), 'shown');
  // The Emperor's gift is spice.
  if ((HANDOVERS.has(kind) && rule !== 'EMP-3') || (kind === 'card.played' && card === 'distrans')) {
    notes.swap = { rule, parties: facts.with ? [faction, facts.with] : [] };
    for (const known of [faction, ...notes.swap.parties].flatMap(handOf)) known.sure = false;
  }
  if (kind === 'auction.won' && notes.lot) add(faction, [notes.lot], 'bought');
  if (kind === 'card.recovered' && card) add(faction, [card], 'recovered');
  if (kind === 'card.lost' && card && to) add(to, [card], 'given');
  if (kind === 'card.received' && notes.swap && rule === notes.swap.rule)
    for (const party of notes.swap.parties) remove(handOf(party), cardsNamed(facts));
  if (kind === 'battle.revealed' && plan) see(cardsIn(plan), 'played');
  if (kind === 'ambassador.hand' && entrant && hand) {
    notes.hands[entrant] = [];
    add(entrant, hand, 'shown');
  }
}

/** Brings a viewer's notes up to the next event that it is told. */
export function noteCards(notes: CardNotes, event: LogEntry): void {
  const { kind, faction, phase } = event;
  const { card }: Facts = event.data ?? {};
  if (faction) readAbout(notes, faction, event);
  if (notes.lot && (LOT_GONE.has(kind) || phase !== 'bidding')) delete notes.lot;
  if (card && (kind === 'card.foreseen' || kind === 'cache.offered')) notes.lot = card;
}

/** What one viewer's log says of the other factions' hands. It knows nothing that the viewer was not told. */
export function trackCards(log: readonly LogEntry[], viewer: FactionId | null): TrackedHands {
  const notes: CardNotes = { hands: {} };
  for (const event of standingEvents(log)) noteCards(notes, event);
  return Object.fromEntries(Object.entries(notes.hands).filter(([faction]) => faction !== viewer));
}
