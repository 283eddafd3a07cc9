import type { FactionId, RoomCode, TableCard } from '@sietch/contracts';
import { type Cover, describeLobby, readSummary, RECORD_FORMAT, type Table } from '@sietch/platform';

export interface Glance {
  table: Table;
  card: TableCard;
  asked: FactionId[];
}

/** A room as a list shows it. Null if it is gone, everyone has left, or only a newer server can read it. */
export function glanceAt(code: RoomCode, cover: Omit<Cover, 'version'> | null): Glance | null {
  if (!cover || cover.format > RECORD_FORMAT) return null;
  const table: Table = JSON.parse(cover.table);
  const { game, asked } = readSummary(cover.summary);
  const { paused, rules, seats } = describeLobby(code, table);
  if (seats.length === 0) return null;
  const dealt = seats.map((seat) => ({ ...seat, faction: game?.factions[seat.id] ?? seat.faction }));
  const status = !game ? 'lobby' : game.winners.length > 0 ? 'finished' : 'playing';
  return { table, card: { code, status, paused, rules, seats: dealt, game }, asked };
}
