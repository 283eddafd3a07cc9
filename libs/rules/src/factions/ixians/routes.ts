import { location, takenAlong, territory } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { modify } from '../../kernel/plugins';
import { isInStorm } from '../../table/occupancy';
import { enteredBy, type Route } from '../../table/routes';
import { anchorOf, mayAnchorAt, passengersOf } from './stronghold';

/** HMS-4, HMS-5, HMS-7: every route of the stronghold, the shortest first. */
function allRoutes(table: Table, range: number): Route[] {
  const routes: Route[] = [];
  const extend = (route: Route, here: LocationId, borders: number, thisVisit: LocationId[]): void => {
    if (route.length > 1 && mayAnchorAt(table, here)) routes.push(route);
    for (const id of location(here).neighbours) {
      if (isInStorm(table, id) || thisVisit.includes(id)) continue;
      if (location(id).territory === location(here).territory) extend([...route, id], id, borders, [...thisVisit, id]);
      else if (borders < range) extend([...route, id], id, borders + 1, [id]);
    }
  };
  const anchor = anchorOf(table);
  if (anchor && !isInStorm(table, anchor)) extend([anchor], anchor, 0, [anchor]);
  return routes.sort((a, b) => a.length - b.length);
}

/** By where they end, the shortest of each set of routes that collect alike. */
export function strongholdRoutes(table: Table, range: number): Map<LocationId, Route[]> {
  const passengers = passengersOf(table);
  const marks = modify(table, 'routeMarks', [], { faction: 'ixians' });
  const mayYield = new Set([...Object.keys(table.spice), ...marks.flatMap((id) => territory(id).locations)]);
  const collectedOn = (route: Route): string => {
    const taken = Object.entries(takenAlong(route, table.spice, passengers));
    const marked = marks.length > 0 ? enteredBy([route]).filter((id) => marks.includes(id)) : [];
    return [...taken.sort(), ...marked.sort()].join();
  };
  const seen = new Set<string>();
  const routes = new Map<LocationId, Route[]>();
  for (const route of allRoutes(table, range)) {
    const to = route.at(-1) as LocationId;
    // There are thousands of routes, and most pass no spice.
    const effect = route.some((id) => mayYield.has(id)) ? `${to}|${collectedOn(route)}` : `${to}|`;
    if (seen.has(effect)) continue;
    seen.add(effect);
    routes.set(to, [...(routes.get(to) ?? []), route]);
  }
  return routes;
}
