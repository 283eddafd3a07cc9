import { location, type Location } from '@sietch/catalog';
import type { FactionId, Group, LocationId, TerritoryId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { modify } from '../kernel/plugins';
import { boardOf } from './board';
import { isFull, isInStorm, mayEndIn, occupiesCity } from './occupancy';
import { partOf, territoriesIn, territoryOf } from './stacks';

/** MOVE-2, MOVE-3: the range before any advantage. */
function usualRange(table: Table, faction: FactionId): number {
  return occupiesCity(table, faction) ? 3 : 1;
}

/** The range of those of a move's forces that start in one territory. */
export function rangeOf(
  table: Table,
  faction: FactionId,
  forces: Group,
  from: TerritoryId | null = territoryOf(forces),
): number {
  const group = partOf(forces, (id) => location(id).territory.id === from);
  const range = modify(table, 'range', usualRange(table, faction), { faction, forces: group });
  return modify(table, 'extendedRange', range, { faction, forces });
}

/** How far a move goes without any advantage. */
export function unaidedRange(table: Table, faction: FactionId, forces: Group): number {
  return modify(table, 'extendedRange', usualRange(table, faction), { faction, forces });
}

/** MOVE-4, MOVE-5: where a route may go next. */
export function stepsFrom(table: Table, faction: FactionId, id: LocationId, isStart: boolean): LocationId[] {
  const here = location(id);
  if (isInStorm(table, id) || (!isStart && isFull(table, faction, here.territory))) return [];
  const closed = modify(table, 'closedTerritories', [], { faction });
  const isClosed = ({ territory }: Location): boolean => territory !== here.territory && closed.includes(territory.id);
  return boardOf(table)
    .neighbours(here)
    .filter((next) => !isInStorm(table, next) && (closed.length === 0 || !isClosed(location(next))));
}

/** MOVE-2: every location within range, the start included. A move may not end in all of them. */
function pathsFrom(table: Table, faction: FactionId, start: LocationId, range: number): Set<LocationId> {
  const reached = new Set(isInStorm(table, start) ? [] : [start]);
  let ring = [...reached];
  for (let length = 0; length <= range; length++) {
    // Changing sector is free, so a ring grows through its own territories before any border is crossed.
    const beyond = new Set<LocationId>();
    for (const from of ring) {
      const { territory } = location(from);
      if (length === range && territory.locations.length === 1) continue;
      for (const id of stepsFrom(table, faction, from, from === start)) {
        if (reached.has(id)) continue;
        if (location(id).territory === territory) {
          ring.push(id);
          reached.add(id);
        } else {
          beyond.add(id);
        }
      }
    }
    ring = length < range ? [...beyond].filter((id) => !reached.has(id)) : [];
    for (const id of ring) reached.add(id);
  }
  return reached;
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
  const [start, another] = Object.keys(forces);
  const isOpen = (id: LocationId): boolean => mayEndIn(table, faction, territoryOf(forces), id);
  if (start && !another && stepsFrom(table, faction, start, true).some(isOpen)) return true;
  return destinationsOf(table, faction, forces).length > 0;
}
