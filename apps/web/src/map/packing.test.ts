import { LOCATIONS } from '@sietch/catalog';
import fc from 'fast-check';
import { isInside, locationShape } from './geometry';
import { overlap, pack } from './packing';

function claim(at, width, height) {
  const { anchor, polygon } = locationShape(at);
  return { x: anchor[0], y: anchor[1], width, height, ground: polygon };
}

it('a lone token stands on its own location, however narrow', () => {
  for (const { id } of LOCATIONS) {
    const [{ x, y }] = pack([claim(id, 75, 54)], []);
    expect([id, isInside([x, y], locationShape(id).polygon)]).toEqual([id, true]);
  }
});

it('no piece covers another, with 60 of the largest on the board', () => {
  const piece = fc.tuple(fc.constantFrom(...LOCATIONS.map(({ id }) => id)), fc.integer({ min: 50, max: 150 }));
  fc.assert(
    fc.property(fc.array(piece, { minLength: 60, maxLength: 60 }), (pieces) => {
      const boxes = pack(
        pieces.map(([at, width]) => claim(at, width, 54)),
        [],
      );
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }),
    { seed: 1, numRuns: 2 },
  );
});
