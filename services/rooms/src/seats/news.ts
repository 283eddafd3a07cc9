import { MAX_SEAT_REQUESTS, Refusal } from '@sietch/contracts';
import type { Counted, SeatNews, StoredRoom, TableSeat } from '@sietch/platform';

/** Leaves a line for an engine to put in the game's log, and drops those that one has put there. */
export function tellTable({ table, game }: StoredRoom, seat: TableSeat, kind: SeatNews['kind'], text: string): void {
  if (game === null) return;
  const { newsTold = 0 }: Counted = JSON.parse(game);
  const untold = (table.news ?? []).filter(({ n }) => n > newsTold);
  table.news = [...untold, { n: newsTold + untold.length + 1, seat: seat.id, kind, text }];
}

/** Coming back and revoking are never counted, so that nobody can be left unable to. */
export function countRequest(seat: TableSeat): void {
  seat.requests = (seat.requests ?? 0) + 1;
  if (seat.requests > MAX_SEAT_REQUESTS) {
    throw new Refusal(
      'conflict',
      `Your seat has made the ${MAX_SEAT_REQUESTS} links, calls and hand-overs that a room allows.`,
    );
  }
}
