import { LOCATIONS, POLAR_SINK } from '@sietch/catalog';
import { HEADINGS, placeAfter, placeTowards } from './compass';

it('the arrow keys reach every location', () => {
  const reached = new Set([POLAR_SINK]);
  for (const at of reached) for (const heading of Object.values(HEADINGS)) reached.add(placeTowards({}, at, heading));
  expect(reached.size).toBe(LOCATIONS.length);
});

it('stepping through places wraps at both ends, and starts from outside them', () => {
  const places = ['a', 'b', 'c'];
  expect(['x', 'a', 'c'].map((from) => placeAfter(places, from, 1))).toEqual(['a', 'b', 'a']);
  expect(['x', 'a', 'c'].map((from) => placeAfter(places, from, -1))).toEqual(['c', 'c', 'b']);
});
