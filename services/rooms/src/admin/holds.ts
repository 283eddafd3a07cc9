import { type ReadyBotLevel, Refusal, type SeatId } from '@sietch/contracts';
import type { StoredRoom, Table } from '@sietch/platform';
import { seatCalled } from '../seating';
import { tellTable } from '../seats/news';

export function pause(table: Table): void {
  if (table.hold === 'closed') throw new Refusal('conflict', 'The room is closed. Resuming it opens it again.');
  table.hold = 'paused';
}

export function close(table: Table): void {
  table.hold = 'closed';
}

/** Like any commit, it also has a parked room tried again. */
export function resume(table: Table): void {
  if (!table.hold) return;
  delete table.hold;
  // Nobody could answer a call meanwhile.
  for (const seat of table.seats) delete seat.call;
  table.resumed = (table.resumed ?? 0) + 1;
}

/** The person keeps their token, and so can watch, and can be given the seat back. */
export function handOver(room: StoredRoom, id: SeatId, level: ReadyBotLevel | null): void {
  const { table, game } = room;
  if (game === null) throw new Refusal('conflict', 'The game in this room has not started.');
  const seat = seatCalled(table, id);
  if (level === null && seat.tokenHash === null) throw new Refusal('conflict', `Seat ${id} has always been a bot's.`);
  if (level && !seat.bot)
    tellTable(room, seat, 'seat.left', `The server's operator gave the seat of ${seat.name} to a bot.`);
  if (!level && seat.bot)
    tellTable(room, seat, 'seat.back', `The server's operator gave ${seat.name} their seat back.`);
  seat.bot = level;
  seat.held = level !== null && seat.tokenHash !== null;
  delete seat.call;
  delete seat.offer;
}
