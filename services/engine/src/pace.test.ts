import type { LogEntry } from '@sietch/contracts';
import { pauseAfter } from './pace';

const line = (kind: string, more?: Partial<LogEntry>): LogEntry => ({
  turn: 1,
  phase: 'bidding',
  kind,
  text: '',
  ...more,
});

describe('pauseAfter', () => {
  it.each([
    ['nothing', [], 0],
    ['a pass, a skipped move and a sealed plan', ['bid.passed', 'move.skipped', 'battle.sealed'], 0],
    ['a bid', ['bid.made'], 400],
    ['the pass that ends an auction', ['bid.passed', 'auction.won'], 1000],
    ['many things at once', ['storm.moved', 'spice.blown', 'bidding.dealt'], 1000],
  ])('after %s', (_what, kinds, pause) => {
    expect(
      pauseAfter(
        kinds.map((kind) => line(kind)),
        1000,
      ),
    ).toBe(pause);
  });

  it('takes no account of a private line', () => {
    expect(pauseAfter([line('card.drawn', { audience: ['fremen'] })], 1000)).toBe(0);
  });
});
