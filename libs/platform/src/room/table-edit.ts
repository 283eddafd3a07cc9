import { type Change, SPECTATOR, type ViewerId } from '@sietch/contracts';
import { diffAt } from './change';
import type { StoredRoom } from './repository';
import { describeLobby, describeOwn, devicesOf, type Table, viewersOf } from './table';

/** The one part of a record's `game` that is not the engine's alone to read. */
export interface Counted {
  /** How often the game has changed for each viewer. */
  changes: Record<ViewerId, number>;
  /** The last of the table's `news` that is in the log. */
  newsTold?: number;
  /** When the game last went back. */
  undoneAt?: number;
}

/** Each term counts only what this viewer could see, so a version says nothing of anyone's private activity. */
export function versionOf({ table }: StoredRoom, game: Counted | null, viewer: ViewerId): number {
  const seat = table.seats.find(({ id }) => id === viewer);
  return table.revision + (seat?.changes ?? 0) + (game?.changes[viewer] ?? 0);
}

export interface Edited<Made> {
  made: Made;
  change?: Change;
  /** A viewer's version once the edit is saved. */
  versionFor(viewer: ViewerId): number;
}

function tokensOf({ seats }: Table, viewer: ViewerId): string[] {
  return seats.flatMap((seat) => (seat.id === viewer ? devicesOf(seat) : [])).map(({ tokenHash }) => tokenHash);
}

/** Edits a room's table, in a lobby or beside a game, and works out what its viewers are to be told. */
export function editTable<Made>(room: StoredRoom, edit: (table: Table) => Made): Edited<Made> {
  const { code, table } = room;
  const game: Counted | null = room.game === null ? null : JSON.parse(room.game);
  const shown = describeLobby(code, table);
  // Whoever is leaving is told too.
  const before = viewersOf(table).map((viewer) => ({
    viewer,
    from: versionOf(room, game, viewer),
    own: describeOwn(table, viewer),
    tokens: tokensOf(table, viewer),
  }));
  const made = edit(table);

  const patch = diffAt('/room', shown, describeLobby(code, table));
  const viewers: Change['viewers'] = {};
  for (const { viewer, from, own, tokens } of before) {
    const ownPatch = diffAt('/own', own, describeOwn(table, viewer));
    const kept = tokensOf(table, viewer);
    if (kept.length > 0 && tokens.some((token) => !kept.includes(token))) viewers[viewer] = { from, recheck: true };
    else if (patch.length > 0 || ownPatch.length > 0) viewers[viewer] = { from, patch: ownPatch };
  }
  // What a spectator sees, every viewer does.
  if (viewers[SPECTATOR]) table.revision++;
  else for (const seat of table.seats) if (viewers[seat.id]) seat.changes = (seat.changes ?? 0) + 1;

  const versionFor = (viewer: ViewerId): number =>
    viewers[viewer] ? viewers[viewer].from + 1 : versionOf(room, game, viewer);
  return Object.keys(viewers).length > 0
    ? { made, versionFor, change: { patch, entries: [], viewers } }
    : { made, versionFor };
}
