import { strideFrom } from './strides';

const stills = ['0 setup', '1 storm', '1 bidding', '1 bidding', '2 bidding', '2 mentat'].map((text) => {
  const [turn, phase] = text.split(' ');
  return { turn: Number(turn), phase };
});

it.each([
  [2, 'step', 1, 3],
  [2, 'phase', 1, 4],
  [3, 'phase', -1, 2],
  [2, 'phase', -1, 1],
  [1, 'turn', 1, 4],
  [4, 'turn', 1, 5],
  [4, 'turn', -1, 1],
  [0, 'turn', -1, 0],
  [5, 'step', 1, 5],
])('from %i, a %s in direction %i leads to %i', (from, stride, direction, to) => {
  expect(strideFrom(stills, from, stride, direction)).toBe(to);
});
