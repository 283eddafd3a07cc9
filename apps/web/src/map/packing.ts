import { type Point, TERRITORIES } from '@sietch/catalog';
import { CENTRE, isInside, REACH, territoryShape } from './geometry';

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

const STEP = 6;
const FARTHEST = 330;
const SPACING = 2;
// A flaw costs as much as standing so far from the wanted spot.
const OFF_GROUND = 110;
const OVERHANG = 9;
const OVER_NAME = 34;

const steps = Array.from({ length: (2 * FARTHEST) / STEP + 1 }, (_, index) => index * STEP - FARTHEST);
const NEAREST_FIRST = steps
  .flatMap((dx) => steps.map((dy) => ({ dx, dy, distance: Math.hypot(dx, dy) })))
  .sort((a, b) => a.distance - b.distance);

/** The printed names, each as a row of squares, since some are slanted. */
const NAMES: Box[] = TERRITORIES.flatMap(({ id }) => {
  const { x, y, angle, size, lines } = territoryShape(id).label;
  const squares = Math.ceil(0.4 * Math.max(...lines.map(({ length }) => length)));
  return Array.from({ length: squares }, (_, index) => {
    const [along, turn] = [(index - (squares - 1) / 2) * size, (angle * Math.PI) / 180];
    const height = 0.8 * size * lines.length;
    return { x: x + along * Math.cos(turn), y: y + along * Math.sin(turn), width: size, height };
  });
});

export function overlap(a: Box, b: Box, spacing = 0): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + spacing && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + spacing
  );
}

function flaws(box: Box, ground: readonly Point[]): number {
  const { x, y, width, height } = box;
  const overName = NAMES.some((name) => overlap(name, box)) ? OVER_NAME : 0;
  if (!isInside([x, y], ground)) return OFF_GROUND + overName;
  const sides: Point[] = [
    [x - width / 2, y],
    [x + width / 2, y],
    [x, y - height / 2],
    [x, y + height / 2],
  ];
  return overName + OVERHANG * sides.filter((side) => !isInside(side, ground)).length;
}

/** The best free spot for a piece: near its wish, on its own ground and clear of the names, as far as there is room. */
export function roomFor({ ground, ...wish }: Claim, taken: readonly Box[]): Box {
  let best = { box: wish, cost: Infinity };
  for (const { dx, dy, distance } of NEAREST_FIRST) {
    if (distance >= best.cost) break;
    const box = { x: wish.x + dx, y: wish.y + dy, width: wish.width, height: wish.height };
    const strays = Math.max(Math.abs(box.x - CENTRE) + box.width / 2, Math.abs(box.y - CENTRE) + box.height / 2) > REACH;
    if (strays || taken.some((other) => overlap(box, other, SPACING))) continue;
    const cost = distance + flaws(box, ground);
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
