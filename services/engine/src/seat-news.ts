import type { Table } from '@sietch/platform';
import { factionAt, type Match } from './match';
import { notice, type Played } from './play';

// The rooms service changes who plays a seat, and leaves word in the table for the game's log.

export function untoldNews({ newsTold = 0 }: Match, { news = [] }: Table): NonNullable<Table['news']> {
  return news.filter(({ n }) => n > newsTold);
}

export function tellSeatNews(match: Match, table: Table): Played[] {
  return untoldNews(match, table).map(({ n, seat, kind, text }) => {
    match.newsTold = n;
    // A newcomer begins with the default orders.
    if (kind === 'seat.taken') (match.ordersAside ??= {})[seat] = {};
    return notice(match, { kind, text, faction: factionAt(match, seat) });
  });
}
