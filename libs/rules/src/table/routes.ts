import { location } from '@sietch/catalog';
import type { FactionId, Group, LocationId, TerritoryId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { distinct } from '../kernel/lists';
import { rangeOf, stepsFrom } from './reach';

export type Route = LocationId[];

const territoryAt = (id: LocationId): TerritoryId => location(id).territory.id;

/** The territory behind each border that a route crosses. */
function crossings(route: Route): TerritoryId[] {
  return route.map(territoryAt).filter((id, place, all) => place > 0 && id !== all[place - 1]);
}

export const enteredBy = (routes: Route[]): TerritoryId[] => distinct(routes.flatMap(crossings));

/** MOVE-2: the length of the longest. */
export const lengthOf = (routes: Route[]): number => Math.max(...routes.map((route) => crossings(route).length));

export function isLegalRoute(table: Table, faction: FactionId, forces: Group, route: Route): boolean {
  return route.every((id, place) => {
    const before = route[place - 1];
    if (!before) return lengthOf([route]) <= rangeOf(table, faction, forces, territoryAt(id));
    return stepsFrom(table, faction, before, place === 1).includes(id);
  });
}

/** Drops each choice of routes that another matches or beats, both in the marks that it enters and in length. */
function undominated(choices: Route[][], marks: readonly TerritoryId[]): Route[][] {
  const ranked = choices
    .map((routes) => ({
      routes,
      length: lengthOf(routes),
      marked: enteredBy(routes).filter((id) => marks.includes(id)),
    }))
    .sort((a, b) => b.marked.length - a.marked.length || a.length - b.length);
  const kept: typeof ranked = [];
  for (const next of ranked) {
    const beaten = kept.some(
      ({ length, marked }) => length <= next.length && next.marked.every((id) => marked.includes(id)),
    );
    if (!beaten) kept.push(next);
  }
  return kept.map(({ routes }) => routes);
}

export interface Trip {
  faction: FactionId;
  forces: Group;
  to: LocationId;
}

/** Routes to everywhere in range. Of those that end alike and enter the same marks, each is shorter than the last. */
function routesFrom(
  table: Table,
  { faction, forces }: Omit<Trip, 'to'>,
  start: LocationId,
  marks: readonly TerritoryId[],
): Route[] {
  const range = rangeOf(table, faction, forces, territoryAt(start));
  const queue = [{ at: start, route: [start], length: 0, marked: [] as TerritoryId[] }];
  const shortest = new Map([[start, 0]]);
  for (const walk of queue) {
    const here = location(walk.at).territory;
    if (walk.length === range && here.locations.length === 1) continue;
    for (const at of stepsFrom(table, faction, walk.at, walk.route.length === 1)) {
      const id = territoryAt(at);
      const crosses = id !== here.id;
      const length = walk.length + Number(crosses);
      if (length > range) continue;
      const marked = crosses && marks.includes(id) ? distinct([...walk.marked, id]).sort() : walk.marked;
      const key = marked.length > 0 ? `${at}/${marked.join()}` : at;
      if (length >= (shortest.get(key) ?? Infinity)) continue;
      shortest.set(key, length);
      queue.push({ at, route: [...walk.route, at], length, marked });
    }
  }
  return queue.map(({ route }) => route);
}

/** For any destination of a group, a shortest route from each of its locations. */
export function shortestRoutes(table: Table, faction: FactionId, forces: Group): (to: LocationId) => Route[] {
  const starts = Object.keys(forces).map(
    (start) => new Map(routesFrom(table, { faction, forces }, start, []).map((route) => [route.at(-1), route])),
  );
  return (to) => starts.map((routes) => routes.get(to) ?? []);
}

/**
 * The choices of one route from each of a group's locations that differ in effect, those that enter the most marks
 * first. With no marks that leaves the shortest.
 */
export function routeChoices(table: Table, trip: Trip, marks: readonly TerritoryId[]): Route[][] {
  return Object.keys(trip.forces).reduce<Route[][]>(
    (choices, start) => {
      const own = undominated(
        routesFrom(table, trip, start, marks)
          .filter((route) => route.at(-1) === trip.to)
          .map((route) => [route]),
        marks,
      );
      return undominated(
        choices.flatMap((routes) => own.map((route) => [...routes, ...route])),
        marks,
      );
    },
    [[]],
  );
}
