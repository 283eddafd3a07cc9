import {
  type Caller,
  Count,
  Refusal,
  type Room,
  type RoomCode,
  Rules,
  Seat,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';
import { z } from 'zod';

/** `tokenHash` is null for a seat that was always a bot's. */
const TableSeat = Seat.extend({ tokenHash: z.string().nullable() });
export type TableSeat = z.infer<typeof TableSeat>;

/** Who sits in a room and what they agreed to play. The rooms service writes it and the engine reads it. */
export const Table = z.object({
  /** Counts the changes that viewers can see. Each viewer's version is this plus its own count in the game. */
  revision: Count,
  rules: Rules,
  botDelayMs: Count,
  reactMs: Count,
  /** Empty once the last person has left, which ends the room. */
  seats: z.array(TableSeat),
  /** How many seats there have ever been, so that no id returns. */
  seatsIssued: Count,
  /** An operator's doing. Nothing happens in a paused room, and a closed one cannot even be seen. */
  hold: z.enum(['paused', 'closed']).optional(),
  /** How often a hold has been lifted. Each time, clocks begin anew. */
  resumed: Count.optional(),
});
export type Table = z.infer<typeof Table>;

/** The table as everyone sees it before a game starts. */
export function describeLobby(code: RoomCode, { rules, botDelayMs, reactMs, seats, hold }: Table): Room {
  const shown = seats.map(({ id, name, faction, bot, host, ready }) => ({ id, name, faction, bot, host, ready }));
  return { code, status: 'lobby', paused: hold !== undefined, rules, botDelayMs, reactMs, seats: shown };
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
