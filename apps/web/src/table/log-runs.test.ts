import { runsOf } from './log-runs';

const line = (n: number, kind: string, rule?: string, turn = 1) => ({
  n,
  kind,
  rule,
  turn,
  phase: 'bidding',
  text: '',
});

it('gathers routine lines of one rule and turn, and no others', () => {
  const runs = runsOf([
    line(1, 'bid.raised', 'BID-4'),
    line(2, 'bid.passed', 'BID-4'),
    line(3, 'auction.won', 'BID-4'),
    line(4, 'bid.passed', 'BID-4'),
    line(5, 'bid.passed', 'BID-5'),
    line(6, 'bid.passed', 'BID-5', 2),
  ]);
  expect(runs.map((run) => run.map(({ n }) => n))).toEqual([[1, 2], [3], [4], [5], [6]]);
});
