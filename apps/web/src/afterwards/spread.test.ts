import { spread } from './spread';

it('moves only the labels that would overlap, and keeps them above the axis', () => {
  expect(spread([100, 10, 12, 100], 20, 100)).toEqual([80, 10, 30, 100]);
});
