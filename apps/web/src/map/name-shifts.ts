import { type Point, TERRITORIES } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import { isInside, territoryShape } from './geometry';
import { type Box, nameBoxes, NEAREST_FIRST, overlap } from './packing';

/** How far each name that a piece would cover has stepped aside. Null for one that found no room. */
export type NameShifts = Record<TerritoryId, Point | null>;

const FARTHEST = 170;
/** So far, a name may stand wholly beyond its border and still be read as its territory's. */
const BESIDE = 40;
// A flaw costs as much as so long a step.
const OVERHANG = 120;
const OFF_GROUND = 170;

const BLOW_MARKS: Box[] = TERRITORIES.flatMap(({ id }) => {
  const { spice } = territoryShape(id);
  return spice ? [{ x: spice[0], y: spice[1], width: 20, height: 20 }] : [];
});

const shifted = (boxes: Box[], [dx, dy]: Point): Box[] =>
  boxes.map((box) => ({ ...box, x: box.x + dx, y: box.y + dy }));

const meet = (these: Box[], those: readonly Box[]): boolean =>
  these.some((one) => those.some((other) => overlap(one, other)));

function stepAside(id: TerritoryId, taken: readonly Box[]): Point | null {
  const { label, outline } = territoryShape(id);
  const name = nameBoxes(id);
  const isOwn = (x: number, y: number): boolean => outline.filter((ring) => isInside([x, y], ring)).length % 2 === 1;
  let best: { shift: Point | null; cost: number } = { shift: null, cost: Infinity };
  for (const { dx, dy, distance } of NEAREST_FIRST) {
    if (distance > FARTHEST || distance >= best.cost) break;
    const isOnGround = isOwn(label.x + dx, label.y + dy);
    if (!isOnGround && distance > BESIDE) continue;
    const boxes = shifted(name, [dx, dy]);
    if (meet(boxes, taken)) continue;
    const beyond = boxes.filter(({ x, y }) => !isOwn(x, y)).length / boxes.length;
    const cost = distance + OVERHANG * beyond + (isOnGround ? 0 : OFF_GROUND);
    if (cost < best.cost) best = { shift: [dx, dy], cost };
  }
  return best.shift;
}

/** Moves each covered name to the nearest free ground of its territory. */
export function shiftNames(pieces: readonly Box[]): NameShifts {
  const names = new Map(TERRITORIES.map(({ id }) => [id, nameBoxes(id)]));
  const shifts: NameShifts = {};
  for (const [id, boxes] of names) {
    if (!meet(boxes, pieces)) continue;
    const others = [...names].flatMap(([other, its]) => (other === id ? [] : its));
    const shift = stepAside(id, [...pieces, ...others, ...BLOW_MARKS]);
    shifts[id] = shift;
    names.set(id, shift ? shifted(boxes, shift) : []);
  }
  return shifts;
}
