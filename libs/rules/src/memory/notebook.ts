import { CARDS } from '@sietch/catalog';
import {
  discardedAt,
  findFrame,
  noteCards,
  tellsOfHands,
  type CardId,
  type Dossier,
  type FactionId,
  type LogEntry,
  type Memory,
  type Plan,
} from '@sietch/contracts';
import { copyOf } from '../kernel/copies';
import { allyOf, type Notebook, type Table } from '../kernel/game';
import { mayBetrayHere } from '../modules/homeworlds/battles';
import { opponentOf } from '../phases/battle/sides';
import { notePurses } from './purses';

// The notebook is folded from log entries and the public table, and a seat's part from only those entries that it was
// told. So it can hold nothing that the seat may not know. It is saved with the game, and so follows an undo.

const SLOTS = ['weapon', 'defense'] as const;

/** Events at which their faction gains a card that the table does not see. */
const DRAWS = new Set(['ambassador.bought', 'auction.won', 'card.bonus', 'card.replaced', 'terror.drew']);

/** Events after which their faction may have another traitor. */
const NEW_TRAITORS = new Set(['traitor.exchanged', 'traitor.replaced', 'traitors.exchanged']);

const dossierOn = ({ factions }: Notebook, faction: FactionId): Dossier => (factions[faction] ??= {});

function notePlan(book: Notebook, table: Table, side: FactionId, plan: Plan): void {
  const battle = findFrame(table, 'battle') ?? table.lastBattle;
  if (!plan.leader || !battle?.plans?.[side]) return;
  // Whoever gives a battle up, or is under the Voice, may have had the card all the same.
  const wasFree = plan.dial > 0 && battle.voice?.target !== side;
  for (const slot of wasFree ? SLOTS : []) {
    const card = plan[slot];
    if (!card || CARDS[card].kind === 'worthless') (dossierOn(book, side).sinceEmpty ??= {})[slot] = 0;
  }
  // ATR-10
  if (plan.companion || !findFrame(table, 'battle')) return;
  const foe = opponentOf(battle, side);
  // HARK-4
  for (const caller of allyOf(table, foe) === 'harkonnen' ? ([foe, 'harkonnen'] as const) : [foe]) {
    const faced = (dossierOn(book, caller).faced ??= []);
    if (mayBetrayHere(table, caller) && !faced.includes(plan.leader)) faced.push(plan.leader);
  }
}

function noteFaction(book: Notebook, table: Table, faction: FactionId, { kind, data }: LogEntry): void {
  const dossier = book.factions[faction];
  if (kind === 'battle.revealed') notePlan(book, table, faction, data?.plan as Plan);
  if (!dossier) return;
  if (kind === 'battle.traitor') dossier.faced &&= dossier.faced.filter((id) => id !== data?.leader);
  if (NEW_TRAITORS.has(kind)) delete dossier.faced;
  if (kind === 'cards.taken') delete dossier.sinceEmpty;
  const { sinceEmpty = {} } = dossier;
  for (const slot of DRAWS.has(kind) ? SLOTS : []) if (sinceEmpty[slot] !== undefined) sinceEmpty[slot]++;
}

function noteDiscards({ discards }: Notebook, event: LogEntry): void {
  discards.push(...discardedAt(event));
  if (event.kind === 'cards.reshuffled') discards.length = 0;
  const taken = event.kind === 'card.recovered' ? discards.lastIndexOf(event.data?.card as CardId) : -1;
  if (taken >= 0) discards.splice(taken, 1);
}

function notePublic(book: Notebook, table: Table, event: LogEntry): void {
  noteCards(book.cards, event);
  for (const notes of Object.values(book.privy)) noteCards(notes, event);
  noteDiscards(book, event);
  notePurses(book, table, event);
  if (event.faction) noteFaction(book, table, event.faction, event);
}

/** Most seats are never shown a card in private, and share the table's notes. */
function notePrivate({ cards, privy }: Notebook, seat: FactionId, event: LogEntry): void {
  if (tellsOfHands(privy[seat] ?? cards, event)) noteCards((privy[seat] ??= copyOf(cards)), event);
}

export function takeNotes(book: Notebook, table: Table, events: readonly LogEntry[]): void {
  for (const event of events) {
    if (!event.audience) notePublic(book, table, event);
    else for (const seat of new Set(event.audience)) notePrivate(book, seat, event);
  }
}

/** One seat's part of the notebook. It shares its objects with the game. */
export function memoryOf({ factions, discards, cards, privy }: Notebook, seat: FactionId): Memory {
  const known = (privy[seat] ?? cards).hands;
  const hands: Memory['hands'] = {};
  for (const holder of Object.keys(known) as FactionId[]) if (holder !== seat) hands[holder] = known[holder];
  return { hands, exposed: cards.hands[seat] ?? [], discards, factions };
}
