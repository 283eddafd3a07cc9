import { timeLeft } from './time-left';

it.each([
  [-500, '0:00'],
  [64_100, '1:05'],
  [3_599_500, '1 h 0 min'],
  [86_399_000, '23 h 59 min'],
  [3 * 86_400_000 - 5000, '2 d 23 h'],
])('shows %d ms as %s', (ms, text) => expect(timeLeft(ms)).toBe(text));
