import { type Point, TERRITORIES } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import { CENTRE, gap, isInside, REACH, territoryShape } from './geometry';

/** By its middle. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a piece would like to be, and the ground that it belongs on. */
export interface Claim extends Box {
  ground: readonly Point[];
}

const { abs, max } = Math;

const STEP = 6;
const FARTHEST = 330;
const SPACING = 2;
// A flaw costs as much as standing so far from the wanted spot.
const OFF_GROUND = 110;
const OVERHANG = 9;
const OVER_NAME = 34;

const steps = Array.from({ length: (2 * FARTHEST) / STEP + 1 }, (_, index) => index * STEP - FARTHEST);
/** Every shift that a piece or a name may make. */
export const NEAREST_FIRST: { dx: number; dy: number; distance: number }[] = steps
  .flatMap((dx) => steps.map((dy) => ({ dx, dy, distance: Math.hypot(dx, dy) })))
  .sort((a, b) => a.distance - b.distance);

/** A territory's printed name as a row of squares, since some are slanted. */
export function nameBoxes(id: TerritoryId): Box[] {
  const { x, y, angle, size, lines } = territoryShape(id).label;
  const squares = Math.ceil(0.42 * max(...lines.map(({ length }) => length)));
  return Array.from({ length: squares }, (_, index) => {
    const [along, turn] = [(index - (squares - 1) / 2) * size, (angle * Math.PI) / 180];
    const [long, deep] = [size, 0.9 * size * lines.length];
    const [width, height] = abs(angle) > 60 ? [deep, long] : [long, deep];
    return { x: x + along * Math.cos(turn), y: y + along * Math.sin(turn), width, height };
  });
}

const NAMES: Box[] = TERRITORIES.flatMap(({ id }) => nameBoxes(id));

export function overlap(a: Box, b: Box, spacing = 0): boolean {
  return abs(a.x - b.x) < (a.width + b.width) / 2 + spacing && abs(a.y - b.y) < (a.height + b.height) / 2 + spacing;
}

function overhangs({ x, y, width, height }: Box, ground: readonly Point[]): number {
  const sides: Point[] = [
    [x - width / 2, y],
    [x + width / 2, y],
    [x, y - height / 2],
    [x, y + height / 2],
  ];
  return sides.filter((side) => !isInside(side, ground)).length;
}

/** The best free spot for a piece: near its wish, on its own ground and clear of the names, as far as there is room. */
export function roomFor({ ground, ...wish }: Claim, taken: readonly Box[]): Box {
  let best = { box: wish, cost: Infinity };
  const span = max(...ground.map((corner) => gap(corner, [wish.x, wish.y])));
  // Thousands of spots may be tried, so the dearest checks come last.
  for (const { dx, dy, distance } of NEAREST_FIRST) {
    if (distance + (distance > span ? OFF_GROUND : 0) >= best.cost) break;
    const box = { x: wish.x + dx, y: wish.y + dy, width: wish.width, height: wish.height };
    const strays = max(abs(box.x - CENTRE) + box.width / 2, abs(box.y - CENTRE) + box.height / 2) > REACH;
    if (strays || taken.some((other) => overlap(box, other, SPACING))) continue;
    let cost = distance + (isInside([box.x, box.y], ground) ? OVERHANG * overhangs(box, ground) : OFF_GROUND);
    if (cost < best.cost && NAMES.some((name) => overlap(name, box))) cost += OVER_NAME;
    if (cost < best.cost) best = { box, cost };
  }
  return best.box;
}

/** A spot for each claim, in their order, so that none covers another or anything `fixed`. */
export function pack(claims: readonly Claim[], fixed: readonly Box[]): Box[] {
  const taken = [...fixed];
  for (const claim of claims) taken.push(roomFor(claim, taken));
  return taken.slice(fixed.length);
}
