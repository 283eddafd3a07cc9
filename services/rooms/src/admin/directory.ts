import type { GameSummary, RoomEntry, RoomPage, RoomQuery, RoomState } from '@sietch/contracts';
import { type Cover, LEASE_MS, type Listing, PARKED, type RoomStore, type Table } from '@sietch/platform';
import { glanceAt } from '../glance';

/** A room whose bot or clock has been due for this long is stalled. */
const STALLED_MS = 30_000;

const BATCH = 200;
/** One request reads no more rooms than this, however few match. */
const MOST_READ = 5000;

function troubleOf({ changedAt, due }: Listing, now: number): 'parked' | 'stalled' | null {
  if (due === PARKED) return 'parked';
  // A room that only waits for a long clock is due after that, by a lease.
  return due !== null && due <= now + LEASE_MS && now - changedAt > STALLED_MS ? 'stalled' : null;
}

function stateOf(listing: Listing, table: Table, game: GameSummary | null, faults: number): RoomState {
  if (table.hold) return table.hold;
  if (game?.winners.length) return 'finished';
  return troubleOf(listing, Date.now()) ?? (faults > 0 ? 'stalled' : game ? 'playing' : 'lobby');
}

/** Null for a room that is gone, that everyone has left, or that only a newer server can read. */
export function entryOf(listing: Listing, cover: Omit<Cover, 'version'> | null): RoomEntry | null {
  const glance = glanceAt(listing.code, cover);
  if (!cover || !glance) return null;
  const { code, rules, seats, game } = glance.card;
  const state = stateOf(listing, glance.table, game, cover.faults);
  return { code, state, changedAt: listing.changedAt, rules, seats, game };
}

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

function matches({ code, state, seats }: RoomEntry, { search = '', states }: RoomQuery): boolean {
  const asCode = search.replace(/[\s-]/g, '').toUpperCase();
  const isNamed =
    (!!asCode && code.includes(asCode)) || seats.some(({ name }) => folded(name).includes(folded(search.trim())));
  return isNamed && (!states || states.includes(state));
}

type Place = NonNullable<RoomQuery['after']>;
const latestFirst = (a: Place, b: Place): number =>
  b.changedAt - a.changedAt || (a.code < b.code ? -1 : Number(a.code > b.code));

export async function listRooms(store: RoomStore, query: RoomQuery): Promise<RoomPage> {
  const { after, states, count = 50 } = query;
  const all = await store.directory();
  const onlyTrouble = states?.every((state) => state === 'stalled' || state === 'parked');
  const left = all
    .filter((listing) => (!after || latestFirst(after, listing) < 0) && !(onlyTrouble && listing.due === null))
    .sort(latestFirst);
  const rooms: RoomEntry[] = [];
  for (let read = 0; read < left.length;) {
    const batch = left.slice(read, read + BATCH);
    const covers = await Promise.all(batch.map(({ code }) => store.cover(code)));
    for (const [index, listing] of batch.entries()) {
      const entry = entryOf(listing, covers[index] ?? null);
      if (entry && matches(entry, query)) rooms.push(entry);
      if (++read < left.length && (rooms.length === count || read === MOST_READ)) {
        return { rooms, stored: all.length, next: { changedAt: listing.changedAt, code: listing.code } };
      }
    }
  }
  return { rooms, stored: all.length };
}
