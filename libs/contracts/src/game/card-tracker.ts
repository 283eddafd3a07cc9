import type { LogEntry } from './events';
import type { CardId, FactionId } from './ids';
import type { Plan } from './pieces';

/** A card that a viewer has seen in a faction's hand, and has not seen leave it. */
export interface Sighted {
  card: CardId;
  turn: number;
  how: 'bought' | 'played' | 'shown' | 'given' | 'recovered';
  /** False once a card has left that hand unseen. */
  sure: boolean;
}

export type TrackedHands = Partial<Record<FactionId, Sighted[]>>;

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
/** Events at which a card leaves a hand face down. */
const HANDOVERS = new Set(['cards.taken', 'gift.made', 'market.offered', 'row.swapped', 'swap.made', 'terror.gift']);
/** Events after which the card that was last seen is no longer the one for sale. */
const LOT_GONE = new Set(['auction.won', 'cache.discarded', 'cache.unsold', 'market.unsold', 'row.swapped']);

function cardsIn({ leader, weapon, defense, tactics = [] }: Plan): CardId[] {
  const hero: CardId | null = leader === 'cheap-hero' ? 'cheap-hero' : null;
  return [hero, weapon, defense, ...tactics].filter((card) => card !== null);
}

class Tracker {
  readonly hands: TrackedHands = {};
  private turn = 0;
  private lot: CardId | null = null;
  /** The two sides of the latest swap, and its rule. */
  private swap: { rule?: string; parties: FactionId[] } = { parties: [] };

  read(event: LogEntry): void {
    const { kind, faction, phase, turn } = event;
    const facts: Facts = event.data ?? {};
    this.turn = turn;
    if (faction) this.readAbout(faction, event, facts);
    if (LOT_GONE.has(kind) || phase !== 'bidding') this.lot = null;
    if (kind === 'card.foreseen' || kind === 'cache.offered') this.lot = facts.card ?? null;
  }

  private readAbout(faction: FactionId, { kind, rule }: LogEntry, facts: Facts): void {
    const { card, plan, to, entrant, hand } = facts;
    const cards = facts.cards ?? (card ? [card] : []);
    if (DISCARDS.has(kind)) this.remove(faction, cards);
    if (SHOWINGS.has(kind)) this.see(faction, cards, 'shown');
    if (HANDOVERS.has(kind) || (kind === 'card.played' && card === 'distrans')) {
      this.swap = { rule, parties: facts.with ? [faction, facts.with] : [] };
      for (const party of [faction, ...this.swap.parties]) this.doubt(party);
    }
    if (kind === 'truthtrance.asked') this.remove(faction, ['truthtrance']);
    if (kind === 'auction.won' && this.lot) this.add(faction, this.lot, 'bought');
    if (kind === 'card.recovered' && card) this.add(faction, card, 'recovered');
    if (kind === 'card.lost' && card && to) this.add(to, card, 'given');
    if (kind === 'card.received' && rule === this.swap.rule)
      for (const party of this.swap.parties) this.remove(party, cards);
    if (kind === 'battle.revealed' && plan) this.see(faction, cardsIn(plan), 'played');
    if (kind === 'ambassador.hand' && entrant && hand) {
      this.hands[entrant] = [];
      this.see(entrant, hand, 'shown');
    }
  }

  private handOf(faction: FactionId): Sighted[] {
    return (this.hands[faction] ??= []);
  }

  private add(faction: FactionId, card: CardId, how: Sighted['how']): void {
    this.handOf(faction).push({ card, turn: this.turn, how, sure: true });
  }

  /** Of two copies, a sure one goes: the other may be the one that left unseen. */
  private remove(faction: FactionId, cards: CardId[]): void {
    const hand = this.handOf(faction);
    for (const card of cards) {
      const copies = hand.filter((known) => known.card === card);
      const gone = copies.find(({ sure }) => sure) ?? copies[0];
      if (gone) hand.splice(hand.indexOf(gone), 1);
    }
  }

  /** These are in the hand at once, and may be the very ones that were known. */
  private see(faction: FactionId, cards: CardId[], how: Sighted['how']): void {
    this.remove(faction, cards);
    for (const card of cards) this.add(faction, card, how);
  }

  private doubt(faction: FactionId): void {
    for (const known of this.handOf(faction)) known.sure = false;
  }
}

/** An undo names the length of the public log that it went back to. */
function withoutUndone(log: readonly LogEntry[]): LogEntry[] {
  let standing: { event: LogEntry; place: number }[] = [];
  let told = 0;
  for (const event of log) {
    if (!event.audience) told++;
    if (event.kind === 'undo.done') standing = standing.filter(({ place }) => place <= Number(event.data?.after));
    else standing.push({ event, place: told });
  }
  return standing.map(({ event }) => event);
}

/** What one viewer's log says of the other factions' hands. It knows nothing that the viewer was not told. */
export function trackCards(log: readonly LogEntry[], viewer: FactionId | null): TrackedHands {
  const tracker = new Tracker();
  for (const event of withoutUndone(log)) tracker.read(event);
  return Object.fromEntries(Object.entries(tracker.hands).filter(([faction]) => faction !== viewer));
}
