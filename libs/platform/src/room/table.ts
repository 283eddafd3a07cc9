import {
  type Caller,
  Count,
  MAX_SEATS,
  type Own,
  Refusal,
  type Room,
  type RoomCode,
  Rules,
  Seat,
  SeatId,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';
import { z } from 'zod';

/** What is kept of a one-time pass. */
const Ticket = z.object({ hash: z.string(), expiresAt: Count });
export type Ticket = z.infer<typeof Ticket>;

const Device = z.object({ id: Count, name: z.string(), since: z.string().nullable(), tokenHash: z.string() });
type Device = z.infer<typeof Device>;

const SeatNews = z.object({
  n: Count,
  seat: SeatId,
  kind: z.enum(['seat.called', 'seat.left', 'seat.back', 'seat.offered', 'seat.taken', 'seat.host']),
  text: z.string(),
});
export type SeatNews = z.infer<typeof SeatNews>;

const TableSeat = Seat.omit({ away: true, offeredUntil: true }).extend({
  /** Its person's first token, which names their receipts even once it is revoked. Null if it has always been a bot's. */
  tokenHash: z.string().nullable(),
  /** Read it with `devicesOf`. */
  devices: z.array(Device).optional(),
  /** For another device of the same person. */
  pass: Ticket.optional(),
  /** For a newcomer. */
  offer: Ticket.optional(),
  /** An operator gave it to a bot, so its person cannot take it back. */
  held: z.boolean().optional(),
  /** Passes, calls and hand-overs that its person has made. */
  requests: Count.optional(),
  /** The whispers of those who had the seat earlier, which its person may not read. */
  whispersBefore: Count.optional(),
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
  listed: z.boolean().optional(),
  /** The latest changes of seats, for an engine to put in the log. */
  news: z.array(SeatNews).optional(),
});
export type Table = z.infer<typeof Table>;

export function describeSeat({ id, name, faction, bot, host, ready, tokenHash, call, offer }: TableSeat): Seat {
  return {
    ...{ id, name, faction, bot, host, ready },
    ...(bot && tokenHash && { away: true }),
    ...(call && { call }),
    ...(offer && { offeredUntil: new Date(offer.expiresAt).toISOString() }),
  };
}

/** Whether a lobby belongs in the public list. */
export function isOpenToAll({ listed = false, hold, seats }: Table): boolean {
  return listed && !hold && seats.length > 0 && seats.length < MAX_SEATS;
}

/** The table as everyone sees it before a game starts. */
export function describeLobby(
  code: RoomCode,
  { rules, botDelayMs, reactMs, clockMs = 0, seats, hold, listed }: Table,
): Room {
  const shown = seats.map(describeSeat);
  return {
    code,
    status: 'lobby',
    paused: hold !== undefined,
    rules,
    botDelayMs,
    reactMs,
    clockMs,
    seats: shown,
    ...(listed && { listed }),
  };
}

/** The part of the table that differs by viewer. `editTable` tells a change in it to that viewer alone. */
export function describeOwn({ seats, chatLines = 0 }: Table, viewer: ViewerId): Own {
  const { whispers = 0, notes = '', devices } = seats.find(({ id }) => id === viewer) ?? {};
  return { chatLines: chatLines + whispers, notes, ...(devices && { devices: devices.map(({ id }) => id) }) };
}

/** With those whose seat a bot is playing for now. */
export function peopleAt(table: Table): TableSeat[] {
  return table.seats.filter((seat) => seat.tokenHash !== null);
}

export function viewersOf(table: Table): ViewerId[] {
  return [SPECTATOR, ...peopleAt(table).map((seat) => seat.id)];
}

/** Each has a token that proves the seat. */
export function devicesOf({ devices, tokenHash }: TableSeat): Device[] {
  return devices ?? (tokenHash === null ? [] : [{ id: 1, name: 'First device', since: null, tokenHash }]);
}

export function findSeat({ seats }: Table, caller: Pick<Caller, 'tokenHash'>): TableSeat | undefined {
  return seats.find((seat) => devicesOf(seat).some(({ tokenHash }) => tokenHash === caller.tokenHash));
}

export function seatOf(table: Table, caller: Caller): TableSeat {
  if (caller.tokenHash === null) throw new Refusal('unauthorized', "This needs your seat's token.");
  const seat = findSeat(table, caller);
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
