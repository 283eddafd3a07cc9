import {
  type Caller,
  Refusal,
  type Room,
  type RoomCode,
  type Rules,
  type Seat,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';

export interface TableSeat extends Seat {
  /** Null for a bot. */
  tokenHash: string | null;
}

/** Who sits in a room and what they agreed to play. The rooms service writes it and the engine reads it. */
export interface Table {
  /** Counts the changes that viewers can see. Each viewer's version is this plus its own count in the game. */
  revision: number;
  rules: Rules;
  botDelayMs: number;
  reactMs: number;
  /** Empty once the last person has left, which closes the room. */
  seats: TableSeat[];
  /** How many seats there have ever been, so that no id returns. */
  seatsIssued: number;
}

/** The table as everyone sees it before a game starts. */
export function describeLobby(code: RoomCode, { rules, botDelayMs, reactMs, seats }: Table): Room {
  const shown = seats.map(({ id, name, faction, bot, host, ready }) => ({ id, name, faction, bot, host, ready }));
  return { code, status: 'lobby', rules, botDelayMs, reactMs, seats: shown };
}

export function peopleAt(table: Table): TableSeat[] {
  return table.seats.filter((seat) => seat.bot === null);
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

export function hostOf(table: Table, caller: Caller): TableSeat {
  const seat = seatOf(table, caller);
  if (!seat.host) throw new Refusal('forbidden', 'Only the host may do this.');
  return seat;
}

/** No token makes a spectator; a wrong one is refused. */
export function viewerOf(table: Table, caller: Caller): ViewerId {
  return caller.tokenHash === null ? SPECTATOR : seatOf(table, caller).id;
}
