import type { EventPage, FactionId, GameEvent, LogEntry, RoomCode } from '@sietch/contracts';
import type { RoomStore } from '@sietch/platform';
import type { LogLengths } from './match';

// Each entry is stored once, yet every viewer reads a log of its own, numbered without gaps. A public entry's number
// follows from its place; a secret one is stored with its number for each faction that was told.

const PAGE_SIZE = 500;

interface Secret {
  entry: LogEntry;
  n: Partial<Record<FactionId, number>>;
}

export function lengthFor({ events, secrets }: LogLengths, faction: FactionId | null): number {
  return events + ((faction && secrets[faction]) ?? 0);
}

/** The new entries that a faction is told in private, each with its place among all that it is told. */
export function secretsFor(faction: FactionId, entries: LogEntry[]): { place: number; entry: LogEntry }[] {
  return entries
    .filter(({ audience }) => !audience || audience.includes(faction))
    .flatMap((entry, place) => (entry.audience ? [{ place, entry }] : []));
}

/** Counts the entries into `lengths`, and returns the lines to append to each log. */
export function recordEntries(lengths: LogLengths, entries: LogEntry[]): { events: string[]; secrets: string[] } {
  const lines = { events: [] as string[], secrets: [] as string[] };
  for (const entry of entries) {
    if (!entry.audience) {
      lengths.events++;
      lines.events.push(JSON.stringify(entry));
      continue;
    }
    const secret: Secret = { entry, n: {} };
    for (const faction of new Set(entry.audience)) {
      lengths.secrets[faction] = (lengths.secrets[faction] ?? 0) + 1;
      secret.n[faction] = lengthFor(lengths, faction);
    }
    lines.secrets.push(JSON.stringify(secret));
  }
  return lines;
}

export interface PageRequest {
  code: RoomCode;
  /** The page ends within these, so a commit between the two reads cannot tear it. */
  lengths: LogLengths;
  faction: FactionId | null;
  after: number;
}

export async function readPage(store: Pick<RoomStore, 'readLog'>, request: PageRequest): Promise<EventPage> {
  const { code, lengths, faction, after } = request;
  const last = Math.min(after + PAGE_SIZE, lengthFor(lengths, faction));
  if (last <= after) return { events: [], next: after };

  const told = new Map<number, LogEntry>();
  if (faction) {
    for (const line of await store.readLog(code, 'secrets', 0)) {
      const { entry, n }: Secret = JSON.parse(line);
      if (n[faction]) told.set(n[faction], entry);
    }
  }
  const publicUpTo = (end: number): number => end - [...told.keys()].filter((n) => n <= end).length;
  const from = publicUpTo(after);
  const lines = await store.readLog(code, 'events', from, publicUpTo(last) - from);

  const events: GameEvent[] = [];
  for (let n = after + 1, line = 0; n <= last; n++) {
    events.push({ ...(told.get(n) ?? JSON.parse(lines[line++] ?? '')), n });
  }
  return { events, next: last };
}
