import type { Accepted, Keyed } from '@sietch/contracts';
import {
  assertUnpaused,
  editTable,
  onceByKey,
  type RoomRepository,
  seatOf,
  type StoredRoom,
  type TableSeat,
} from '@sietch/platform';

/** A person's request to change the table of a room. */
export interface Asking {
  room: StoredRoom;
  by: TableSeat;
  now: number;
}

export interface SeatEdit<Made> {
  /** Tells apart the uses of one `Idempotency-Key`. */
  action: string;
  /** Finds who is asking, or refuses them. */
  who?: typeof seatOf;
  evenIfPaused?: true;
  /** An engine looks at once: to write the log, set the clocks or wake a bot. */
  concernsGame?: true;
  /** What it makes is added to the answer. */
  edit: (asking: Asking) => Made;
}

/** Saves what a seat does to the table, in a lobby or beside a game, and tells its viewers. */
export function editAsSeat<Made>(rooms: RoomRepository, request: Keyed, how: SeatEdit<Made>): Promise<Accepted & Made> {
  const { action, who = seatOf, evenIfPaused, concernsGame, edit } = how;
  return rooms.change(request.code, onceByKey(action, request), (room) => {
    const { table, game } = room;
    const [by, now] = [who(table, request), Date.now()];
    if (!evenIfPaused) assertUnpaused(table);
    const { made, change, versionFor } = editTable(room, () => edit({ room, by, now }));
    const write = { table, ...(concernsGame && game !== null && { due: now }) };
    return { result: { ...made, version: versionFor(by.id) }, write, change };
  });
}
