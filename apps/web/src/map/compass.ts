import type { Point } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import { locationsInPlay } from '../table/reading';
import { placeShape } from './geometry';

export const HEADINGS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The nearest place in a direction, or the same one at the edge of the board. */
export function placeTowards(table: PublicState, from: LocationId, [dx, dy]: Point): LocationId {
  const [fromX, fromY] = placeShape(table, from).anchor;
  const [nearest] = locationsInPlay(table)
    .map(({ id }) => {
      const [x, y] = placeShape(table, id).anchor;
      const ahead = (x - fromX) * dx + (y - fromY) * dy;
      return { id, ahead, aside: Math.abs((x - fromX) * dy - (y - fromY) * dx) };
    })
    .filter(({ ahead, aside }) => ahead > aside / 2)
    .sort((a, b) => a.ahead + 2 * a.aside - (b.ahead + 2 * b.aside));
  return nearest?.id ?? from;
}

/** The next or the previous of some places, round and round. */
export function placeAfter(places: LocationId[], from: LocationId, step: 1 | -1): LocationId {
  const index = places.indexOf(from);
  return places.at(index < 0 ? Math.min(0, step) : (index + step) % places.length) ?? from;
}
