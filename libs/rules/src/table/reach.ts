import { location } from '@sietch/catalog';
import type { FactionId, Group, LocationId } from '@sietch/contracts';
import { certain, type Table } from '../kernel/game';
import { modify } from '../kernel/plugins';
import { isFull, isInStorm, mayEndIn, occupiesCity } from './occupancy';
import { territoryOf } from './stacks';

/** A shortest path to a location: the borders that it crosses, and the location before its last. */
export interface Path {
  length: number;
  via: LocationId | null;
}

/** MOVE-2, MOVE-3: the range before any advantage. */
export function usualRange(table: Table, faction: FactionId): number {
  return occupiesCity(table, faction) ? 3 : 1;
}

export function rangeOf(table: Table, faction: FactionId, forces: Group): number {
  return modify(table, 'range', usualRange(table, faction), { faction, forces });
}

/** MOVE-2, MOVE-4, MOVE-5: every location within range, the start included. A move may not end in all of them. */
function pathsFrom(table: Table, faction: FactionId, start: LocationId, range: number): Map<LocationId, Path> {
  const paths = new Map<LocationId, Path>();
  if (isInStorm(table, start)) return paths;
  paths.set(start, { length: 0, via: null });
  let ring = [start];
  for (let length = 0; ring.length > 0; length++) {
    // Changing sector is free, so a ring grows through its own territories before any border is crossed.
    const spread = (from: LocationId, acrossBorder: boolean, into: LocationId[]): void => {
      const here = location(from);
      for (const id of here.neighbours) {
        const next = location(id);
        if (paths.has(id) || next.sector === table.storm || acrossBorder === (next.territory === here.territory))
          continue;
        paths.set(id, { length: acrossBorder ? length + 1 : length, via: from });
        if (!isFull(table, faction, next.territory)) into.push(id);
      }
    };
    for (const id of ring) spread(id, false, ring);
    const outer: LocationId[] = [];
    if (length < range) for (const id of ring) spread(id, true, outer);
    ring = outer;
  }
  return paths;
}

function pathsOf(
  table: Table,
  faction: FactionId,
  forces: Group,
  range = rangeOf(table, faction, forces),
): Map<LocationId, Path>[] {
  return Object.keys(forces).map((start) => pathsFrom(table, faction, start, range));
}

/** MOVE-1: where a group from one territory can end a move together. */
export function destinationsOf(table: Table, faction: FactionId, forces: Group, range?: number): LocationId[] {
  const from = certain(territoryOf(forces), 'forces to move');
  const [first, ...others] = pathsOf(table, faction, forces, range);
  return [...(first?.keys() ?? [])].filter(
    (id) => !(id in forces) && others.every((paths) => paths.has(id)) && mayEndIn(table, faction, from, id),
  );
}

/** One border is nearly always enough to tell, and much cheaper to search than three. */
export function canMove(table: Table, faction: FactionId, forces: Group): boolean {
  return destinationsOf(table, faction, forces, 1).length > 0 || destinationsOf(table, faction, forces).length > 0;
}

/** A shortest route from each of a group's locations, and the length of the longest. */
export function routesTo(
  table: Table,
  faction: FactionId,
  forces: Group,
  to: LocationId,
): { routes: LocationId[][]; length: number } {
  const all = pathsOf(table, faction, forces);
  const routes = all.map((paths) => {
    const route: LocationId[] = [];
    for (let id: LocationId | null = to; id; id = certain(paths.get(id), `path to ${id}`).via) route.unshift(id);
    return route;
  });
  return { routes, length: Math.max(...all.map((paths) => paths.get(to)?.length ?? 0)) };
}
