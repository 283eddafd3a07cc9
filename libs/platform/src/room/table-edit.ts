import type { Change, ViewerId } from '@sietch/contracts';
import { diffAt } from './change';
import type { StoredRoom } from './repository';
import { describeLobby, type Table, viewersOf } from './table';

/** The one part of a record's `game` that is not the engine's alone to read. */
export interface Counted {
  /** How often the game has changed for each viewer. */
  changes: Record<ViewerId, number>;
}

/** Both terms count only what this viewer could see, so a version says nothing of anyone's private activity. */
export function versionOf({ table }: StoredRoom, game: Counted | null, viewer: ViewerId): number {
  return table.revision + (game?.changes[viewer] ?? 0);
}

/** Edits a room's table, in a lobby or beside a game, and works out what its viewers are to be told. */
export function editTable<Made>(room: StoredRoom, edit: (table: Table) => Made): { made: Made; change?: Change } {
  const { code, table } = room;
  const game: Counted | null = room.game === null ? null : JSON.parse(room.game);
  const before = describeLobby(code, table);
  // Whoever is leaving is told too.
  const viewers = Object.fromEntries(
    viewersOf(table).map((viewer) => [viewer, { from: versionOf(room, game, viewer) }]),
  );
  const made = edit(table);
  const patch = diffAt('/room', before, describeLobby(code, table));
  if (patch.length === 0) return { made };
  table.revision++;
  return { made, change: { patch, entries: [], viewers } };
}
