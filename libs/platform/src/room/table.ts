import {
  type Caller,
  Count,
  type Own,
  Refusal,
  type Room,
  type RoomCode,
  Rules,
  Seat,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';
import { z } from 'zod';

const TableSeat = Seat.extend({
  /** Null for a seat that was always a bot's. */
  tokenHash: z.string().nullable(),
  /** Counts the changes of the table that this seat saw and spectators did not. */
  changes: Count.optional(),
  /** Whispers from it and to it. */
  whispers: Count.optional(),
  linesSent: Count.optional(),
  notes: z.string().optional(),
});
export type TableSeat = z.infer<typeof TableSeat>;

/** Who sits in a room and what they agreed to play. The rooms service writes it and the engine reads it. */
export const Table = z.object({
  /** Counts the changes that all can see. A viewer's version is this plus its own counts, in its seat and the game. */
  revision: Count,
  rules: Rules,
  botDelayMs: Count,
  reactMs: Count,
  clockMs: Count.optional(),
  /** Empty once the last person has left, which ends the room. */
  seats: z.array(TableSeat),
  /** How many seats there have ever been, so that no id returns. */
  seatsIssued: Count,
  /** An operator's doing. Nothing happens in a paused room, and a closed one cannot even be seen. */
  hold: z.enum(['paused', 'closed']).optional(),
  /** How often a hold has been lifted. Each time, clocks begin anew. */
  resumed: Count.optional(),
  /** Lines said to the whole table. */
  chatLines: Count.optional(),
});
export type Table = z.infer<typeof Table>;

/** The table as everyone sees it before a game starts. */
export function describeLobby(code: RoomCode, { rules, botDelayMs, reactMs, clockMs = 0, seats, hold }: Table): Room {
  const shown = seats.map(({ id, name, faction, bot, host, ready }) => ({ id, name, faction, bot, host, ready }));
  return { code, status: 'lobby', paused: hold !== undefined, rules, botDelayMs, reactMs, clockMs, seats: shown };
}

/** The part of the table that differs by viewer. `editTable` tells a change in it to that viewer alone. */
export function describeOwn({ seats, chatLines = 0 }: Table, viewer: ViewerId): Own {
  const { whispers = 0, notes = '' } = seats.find(({ id }) => id === viewer) ?? {};
  return { chatLines: chatLines + whispers, notes };
}

/** With those whose seat a bot is playing for now. */
export function peopleAt(table: Table): TableSeat[] {
  return table.seats.filter((seat) => seat.tokenHash !== null);
}

export function viewersOf(table: Table): ViewerId[] {
  return [SPECTATOR, ...peopleAt(table).map((seat) => seat.id)];
}

export function seatOf(table: Table, { tokenHash }: Caller): TableSeat {
  if (tokenHash === null) throw new Refusal('unauthorized', "This needs your seat's token.");
  const seat = table.seats.find((candidate) => candidate.tokenHash === tokenHash);
  if (!seat) throw new Refusal('unauthorized', 'That token belongs to no seat in this room.');
  return seat;
}

/** `unavailable`, so that a program sends its request again, and goes on by itself when the room does. */
export function assertUnpaused({ hold }: Table): void {
  if (hold) throw new Refusal('unavailable', "The server's operator has paused this room.");
}

export function hostOf(table: Table, caller: Caller): TableSeat {
  const seat = seatOf(table, caller);
  if (!seat.host) throw new Refusal('forbidden', 'Only the host may do this.');
  return seat;
}

/** No token makes a spectator; a wrong one is refused. */
export function viewerOf(table: Table, caller: Caller): ViewerId {
  return caller.tokenHash === null ? SPECTATOR : seatOf(table, caller).id;
}
