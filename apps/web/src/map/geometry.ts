import { BOARD_LAYOUT, type BoardLayout, MOBILE_STRONGHOLD, type Point, SECTOR_COUNT } from '@sietch/catalog';
import type { LocationId, TerritoryId } from '@sietch/contracts';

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

const HULL = { x: 70, y: 924, radius: 84 };
const HULL_OUTLINE = [0, 1, 2, 3, 4, 5].map((corner): Point => {
  const angle = (corner * Math.PI) / 3 + Math.PI / 12;
  return [HULL.x + HULL.radius * Math.cos(angle), HULL.y + HULL.radius * Math.sin(angle)];
});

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

export function territoryShape(id: TerritoryId): BoardLayout['territories'][string] {
  const shape = BOARD_LAYOUT.territories[id];
  if (!shape) throw new Error(`The layout has no territory ${id}.`);
  return shape;
}

export function outlinePath(id: TerritoryId): string {
  if (id === MOBILE_STRONGHOLD.territory.id) return ringPath(HULL_OUTLINE);
  return territoryShape(id).outline.map(ringPath).join('');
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
