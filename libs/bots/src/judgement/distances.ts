import { location, type Location } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import { boardOf, PRINTED_BOARD, type Board, type Table } from '@sietch/rules';

export type Distances = ReadonlyMap<LocationId, number>;

/** No sector, for distances that ignore the storm. */
const CALM = -1;

function search(board: Board, start: Location, storm: number): Distances {
  const found = new Map<LocationId, number>();
  const queue: [Location, number][] = start.sector === storm ? [] : [[start, 0]];
  for (let next = queue.shift(); next; next = queue.shift()) {
    const [here, borders] = next;
    if (found.has(here.id)) continue;
    found.set(here.id, borders);
    for (const there of board.neighbours(here).map(location)) {
      if (there.sector === storm || found.has(there.id)) continue;
      if (there.territory === here.territory) queue.unshift([there, borders]);
      else queue.push([there, borders + 1]);
    }
  }
  return found;
}

const KNOWN = new WeakMap<Board, Map<Location, (Distances | undefined)[]>>();

/**
 * The borders between a location and each other, the nearest first. It depends on the board alone, and so knows nothing
 * of full strongholds: good for weighing many moves, of which the rules then check one.
 */
export function distancesFrom(table: Table, start: Location): Distances {
  const board = boardOf(table);
  let known = KNOWN.get(board);
  if (!known) KNOWN.set(board, (known = new Map(board.locations.map((place) => [place, []]))));
  const byStorm = known.get(start) ?? [];
  return (byStorm[table.storm] ??= search(board, start, table.storm));
}

const TO_STRONGHOLD = new Map<Location, number>();

export function bordersToStronghold(start: Location): number {
  let borders = TO_STRONGHOLD.get(start);
  if (borders === undefined) {
    const nearest = [...search(PRINTED_BOARD, start, CALM)].find(
      ([id]) => location(id).territory.terrain === 'stronghold',
    );
    TO_STRONGHOLD.set(start, (borders = nearest?.[1] ?? Infinity));
  }
  return borders;
}
