import { createRng } from '@sietch/bots';
import { CLASSIC_FACTIONS } from '@sietch/contracts';
import { effortOf } from './arena';
import { parseContender, spell } from './contender';
import { playDeal, sidesOf } from './deal';
import { checkContender } from './numbers';
import { intervalOf, scoreOf, shareOf } from './score';
import { tuneWith } from './tune';

const SMALL = { mode: 'basic', factions: ['emperor', 'fremen'], modules: [] };

describe('A deal', () => {
  it('halves six seats in all ten ways, over any ten seeds in a row', () => {
    const sides = Array.from({ length: 10 }, (_, n) => sidesOf(CLASSIC_FACTIONS, 57 + n));

    expect(new Set(sides.flat().map(String)).size).toBe(20);
    for (const [one, other] of sides)
      expect([one.length, [...one, ...other].sort()]).toEqual([3, [...CLASSIC_FACTIONS]]);
  });

  it('is the same game from both sides between equals, and another once a number differs', () => {
    const play = (first) =>
      playDeal({ ...SMALL, first: parseContender(first), second: parseContender('medium'), seed: 100_000 });
    const { bouts } = play('medium');

    expect(bouts.map(({ side }) => side)).toEqual([['emperor'], ['fremen']]);
    expect(bouts[0].winners).toEqual(bouts[1].winners);
    expect(shareOf(play('medium:stronghold=-50,win=-200'))).toBe(0);
  });
});

describe('The effort', () => {
  it('is kept for the contender that searches, and not for one that does not', () => {
    const { efforts } = playDeal({
      ...SMALL,
      first: parseContender('medium'),
      second: parseContender('hard:budget=12'),
      seed: 100_000,
    });

    expect(efforts[0]).toEqual([]);
    expect(efforts[1].length).toBeGreaterThan(0);
  });

  it('is told by its median, its p99 and its worst', () => {
    const efforts = Array.from({ length: 200 }, (_, n) => ({ ms: 200 - n, heapBytes: n * 1e6 }));

    expect(effortOf(parseContender('brutal'), efforts)).toBe(
      'brutal searched 200 times: 100 ms at the median, 198 at p99, 200 at most; heap up to 199 MB',
    );
  });
});

describe('The score', () => {
  it("splits an alliance's win between its seats", () => {
    const bouts = [
      { side: ['guild'], winners: ['guild', 'fremen'] },
      { side: ['fremen'], winners: ['fremen'] },
    ];

    expect(scoreOf([{ seed: 1, bouts }])).toMatchObject({
      games: 2,
      share: 0.75,
      factions: { guild: { deals: 1, wins: [1, 0] }, fremen: { deals: 1, wins: [1, 1] } },
    });
  });

  it('has an interval that is narrow when the deal decides the winner, and never empty', () => {
    const byDeal = intervalOf(Array(100).fill(0.5));
    const byLevel = intervalOf([...Array(50).fill(0), ...Array(50).fill(1)]);

    expect([byDeal.low, byDeal.high]).toEqual([expect.closeTo(0.4815, 3), expect.closeTo(0.5185, 3)]);
    expect([byLevel.low, byLevel.high]).toEqual([expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)]);
    expect(intervalOf(Array(10).fill(1))).toEqual({ low: expect.closeTo(0.679, 3), high: 1 });
  });

  it('has an interval that holds the true share about 19 times in 20', () => {
    const rng = createRng('coverage');
    const run = () => intervalOf(Array.from({ length: 50 }, () => rng.pick([0, 0.5, 0.75, 1, 1, 1, 1, 0.75])));
    const held = Array.from({ length: 2000 }, run).filter(({ low, high }) => low <= 0.75 && high >= 0.75).length;

    expect(held / 2000).toBeGreaterThan(0.935);
    expect(held / 2000).toBeLessThan(0.975);
  });
});

describe('A contender', () => {
  it('is spelled as it is read', () => {
    for (const text of ['easy', 'medium:daring=-0.5,win=150']) expect(spell(parseContender(text))).toBe(text);
  });

  it.each([
    ['clever', 'Choose one of'],
    ['medium:daring', 'and not as "daring"'],
    ['medium:', 'Write numbers as in'],
    ['medium:dering=2', 'There is no number "dering" here for medium, which has win,'],
    ['medium:budget=2', 'There is no number "budget"'],
    ['random:win=2', 'which has none'],
  ])('refuses %s', (text, message) => {
    expect(() => checkContender(parseContender(text))).toThrow(message);
  });
});

describe('The tuner', () => {
  const options = {
    ...SMALL,
    numbers: ['win', 'force', 'card'],
    spread: 40,
    games: 4001,
    checkGames: 400,
    seed: 100_000,
  };
  const start = parseContender('medium:win=100,force=2,card=4');

  /** A game of chance in which `win` is best at 200, `force` at 1, and nothing else matters. */
  function refereeOf(seeds = []) {
    const skill = ({ numbers }) => -(Math.log(numbers.win / 200) ** 2) - Math.log(numbers.force) ** 2;
    return async (deals) =>
      deals.map(({ first, second, seed }) => {
        const rng = createRng(String(seed));
        const odds = 1 / (1 + Math.exp(skill(second) - skill(first)));
        const bout = () => ({ side: ['guild'], winners: [rng.chance(odds) ? 'guild' : 'fremen'] });
        seeds.push(seed);
        return { seed, bouts: [bout(), bout()] };
      });
  }

  it('finds the best numbers through the noise, and checks them on deals that it has not seen', async () => {
    const seeds = [];
    const { after, check } = await tuneWith(refereeOf(seeds), start, options);

    expect(Object.keys(after)).toEqual(['win', 'force', 'card']);
    expect(Math.abs(Math.log(after.win / 200))).toBeLessThan(0.2);
    expect(Math.abs(Math.log(after.force))).toBeLessThan(0.2);
    expect(check.low).toBeGreaterThan(0.6);
    expect(seeds).toEqual(Array.from({ length: 2001 + 200 }, (_, n) => 100_000 + n));
    expect((await tuneWith(refereeOf(), start, options)).after).toEqual(after);
  });

  it('names a number that it cannot tune', async () => {
    await expect(tuneWith(refereeOf(), start, { ...options, numbers: ['looseness'] })).rejects.toThrow('"looseness"');
    await expect(tuneWith(refereeOf(), parseContender('random'), options)).rejects.toThrow('no numbers to tune');
  });
});
