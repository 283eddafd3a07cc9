import { location } from '@sietch/catalog';
import type { FactionId, Group, LocationId, TerritoryId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { modify } from '../kernel/plugins';
import { boardOf } from './board';
import { isFull, isInStorm, mayEndIn, occupiesCity } from './occupancy';
import { territoriesIn, territoryOf } from './stacks';

/** MOVE-2, MOVE-3: the range before any advantage. */
export function usualRange(table: Table, faction: FactionId): number {
  return occupiesCity(table, faction) ? 3 : 1;
}

/** The range of those of a move's forces that start in one territory. */
export function rangeOf(
  table: Table,
  faction: FactionId,
  forces: Group,
  from: TerritoryId | null = territoryOf(forces),
): number {
  const group = Object.fromEntries(Object.entries(forces).filter(([id]) => location(id).territory.id === from));
  const range = modify(table, 'range', usualRange(table, faction), { faction, forces: group });
  return modify(table, 'extendedRange', range, { faction, forces });
}

/** How far a move goes without any advantage. */
export function unaidedRange(table: Table, faction: FactionId, forces: Group): number {
  return modify(table, 'extendedRange', usualRange(table, faction), { faction, forces });
}

/** MOVE-2, MOVE-4, MOVE-5: every location within range, the start included. A move may not end in all of them. */
function pathsFrom(table: Table, faction: FactionId, start: LocationId, range: number): Set<LocationId> {
  const paths = new Set<LocationId>();
  if (isInStorm(table, start)) return paths;
  paths.add(start);
  const closed = modify(table, 'closedTerritories', [], { faction });
  let ring = [start];
  for (let length = 0; ring.length > 0; length++) {
    // Changing sector is free, so a ring grows through its own territories before any border is crossed.
    const spread = (from: LocationId, acrossBorder: boolean, into: LocationId[]): void => {
      const here = location(from);
      for (const id of boardOf(table).neighbours(here)) {
        const next = location(id);
        if (paths.has(id) || next.sector === table.storm || acrossBorder === (next.territory === here.territory))
          continue;
        if (acrossBorder && closed.includes(next.territory.id)) continue;
        paths.add(id);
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

function pathsOf(table: Table, faction: FactionId, forces: Group, range?: number): Set<LocationId>[] {
  return Object.keys(forces).map((start) =>
    pathsFrom(table, faction, start, range ?? rangeOf(table, faction, forces, location(start).territory.id)),
  );
}

/** MOVE-1: where a group can end a move together. */
export function destinationsOf(table: Table, faction: FactionId, forces: Group, range?: number): LocationId[] {
  const sources = territoriesIn(forces);
  const [first, ...others] = pathsOf(table, faction, forces, range);
  return [...(first?.keys() ?? [])].filter(
    (id) =>
      !(id in forces) &&
      others.every((paths) => paths.has(id)) &&
      sources.every((from) => mayEndIn(table, faction, from, id)),
  );
}

/** One border is nearly always enough to tell, and much cheaper to search than three. */
export function canMove(table: Table, faction: FactionId, forces: Group): boolean {
  return destinationsOf(table, faction, forces, 1).length > 0 || destinationsOf(table, faction, forces).length > 0;
}
