import {
  BOARD_LAYOUT,
  type BoardLayout,
  location,
  MOBILE_STRONGHOLD,
  type Point,
  SECTOR_COUNT,
  territory,
} from '@sietch/catalog';
import type { DiscoveryToken, FactionId, LocationId, PublicState, TerritoryId } from '@sietch/contracts';
import { SPOTS } from './discovery-sites';

export const CENTRE: number = BOARD_LAYOUT.size / 2;
export const DISC: number = BOARD_LAYOUT.radius;
export const RIM: number = DISC + 36;
/** Half the side of the drawing, with room for what stands out from the rim. */
export const REACH: number = RIM + 6;
export const VIEW_BOX = `${CENTRE - REACH} ${CENTRE - REACH} ${2 * REACH} ${2 * REACH}`;
export const SECTOR_DEGREES: number = 360 / SECTOR_COUNT;

export function ringPath(ring: readonly Point[]): string {
  return `M${ring.join('L')}Z`;
}

export function regular(corners: number, [x, y]: Point, radius: number, turn: number): Point[] {
  return Array.from({ length: corners }, (_, corner): Point => {
    const angle = (2 * Math.PI * corner) / corners + turn;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

const HULL = { x: 75, y: 924, radius: 84 };
const HULL_OUTLINE = regular(6, [HULL.x, HULL.y], HULL.radius, Math.PI / 12);

/** The mobile stronghold is drawn in a corner, off the planet, so that it hides nothing. */
const LOCATION_SHAPES: BoardLayout['locations'] = {
  ...BOARD_LAYOUT.locations,
  [MOBILE_STRONGHOLD.id]: { polygon: HULL_OUTLINE, anchor: [HULL.x, HULL.y], radius: HULL.radius },
};

export function locationShape(id: LocationId): BoardLayout['locations'][string] {
  const shape = LOCATION_SHAPES[id];
  if (!shape) throw new Error(`The layout has no location ${id}.`);
  return shape;
}

const SPOT_RADIUS = 26;

export function spotOf({ discoveries = [] }: PublicState, token: DiscoveryToken): Point {
  const place = discoveries.filter(({ at }) => at === token.at).indexOf(token);
  return SPOTS[token.at]?.[place] ?? locationShape(token.at).anchor;
}

/** The shape of any location in play: a discovered one lies where its token was found. */
export function placeShape(table: PublicState, id: LocationId): BoardLayout['locations'][string] {
  const token = table.discoveries?.find(({ face }) => face === location(id).territory.id);
  if (!token) return locationShape(id);
  const anchor = spotOf(table, token);
  return { polygon: regular(8, anchor, SPOT_RADIUS, Math.PI / 8), anchor, radius: SPOT_RADIUS };
}

export function territoryShape(id: TerritoryId): BoardLayout['territories'][string] {
  const shape = BOARD_LAYOUT.territories[id];
  if (!shape) throw new Error(`The layout has no territory ${id}.`);
  return shape;
}

export function outlinePath(id: TerritoryId): string {
  return territoryShape(id).outline.map(ringPath).join('');
}

/** The outline of any territory in play. */
export function territoryPath(table: PublicState, id: TerritoryId): string {
  if (id in BOARD_LAYOUT.territories) return outlinePath(id);
  return territory(id)
    .locations.map((at) => ringPath(placeShape(table, at).polygon))
    .join('');
}

/** A point in polar terms. Sector 3 runs from `sector` 3 to 4, so 3.5 is its middle. */
export function polar(sector: number, radius: number): Point {
  const angle = ((BOARD_LAYOUT.sectorOneStartDegrees + SECTOR_DEGREES * (sector - 1)) * Math.PI) / 180;
  return [CENTRE + radius * Math.cos(angle), CENTRE - radius * Math.sin(angle)];
}

/** The part of a sector between two radii. */
export function wedgePath(sector: number, inner: number, outer: number): string {
  const out = `L${polar(sector, outer)}A${outer},${outer} 0 0 0 ${polar(sector + 1, outer)}`;
  const back = `L${polar(sector + 1, inner)}A${inner},${inner} 0 0 1 ${polar(sector, inner)}`;
  return `M${polar(sector, inner)}${out}${back}Z`;
}

export const gap = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function isInside([x, y]: Point, ring: readonly Point[]): boolean {
  let inside = false;
  let [lastX, lastY] = ring.at(-1) ?? [0, 0];
  for (const [nextX, nextY] of ring) {
    if (nextY > y !== lastY > y && x < nextX + ((lastX - nextX) * (y - nextY)) / (lastY - nextY)) inside = !inside;
    lastX = nextX;
    lastY = nextY;
  }
  return inside;
}

/** A faction's player circle. */
export function circlePoint(table: PublicState, faction: FactionId): Point {
  return polar((table.factions[faction]?.circle ?? 1) + 0.8, (DISC + RIM) / 2);
}

/** Where a faction's forces set out from or arrive. Whatever is off Arrakis stands at its player circle. */
export function pointOf(table: PublicState, faction: FactionId, place: string): Point {
  return isDrawn(table, place) ? placeShape(table, place).anchor : circlePoint(table, faction);
}

export function isDrawn(table: PublicState, place: string): boolean {
  return place in BOARD_LAYOUT.locations || place in (table.enclaves ?? {});
}

/** An arrow stops this far short of a place, so that the forces there do not hide its head. */
const STOP_SHORT = 34;

function shortOf(end: Point, from: Point): Point {
  const share = Math.min(0.4, STOP_SHORT / gap(end, from));
  return [end[0] + (from[0] - end[0]) * share, end[1] + (from[1] - end[1]) * share];
}

/** An arrow's line through some points, with its corners rounded. */
export function trailPath(points: readonly Point[]): string {
  const towards = ([x, y]: Point, [toX, toY]: Point): Point => [x + (toX - x) / 3, y + (toY - y) / 3];
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${point}`;
      return after ? `L${towards(point, before)}Q${point} ${towards(point, after)}` : `L${shortOf(point, before)}`;
    })
    .join('');
}

/** A leap from one point to another, bowed upwards. */
export function flightPath([x, y]: Point, [toX, toY]: Point): string {
  const bow = toX > x ? 0.22 : -0.22;
  const apex: Point = [(x + toX) / 2 + (toY - y) * bow, (y + toY) / 2 - (toX - x) * bow];
  return `M${x},${y}Q${apex} ${shortOf([toX, toY], apex)}`;
}
