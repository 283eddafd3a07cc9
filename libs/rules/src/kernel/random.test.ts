import { createHmac } from 'node:crypto';
import { groupBy, span, sum } from './lists';
import { pick, shuffled } from './random';

const source = (seed = 1) => ({ seed: String(seed).padStart(64, '0'), counter: 0 });

/** Pearson's statistic, for outcomes that should all occur equally often. */
function unevenness(outcomes: string[], possible: number) {
  const tallies = [...groupBy(outcomes, String).values()].map(({ length }) => length);
  const expected = outcomes.length / possible;
  expect(tallies).toHaveLength(possible);
  return sum(tallies.map((tally) => (tally - expected) ** 2 / expected));
}

// Each bound is the statistic that a fair source passes 999 times in 1,000.
describe('Randomness', () => {
  it('every order of four cards is equally likely', () => {
    const random = source();
    const orders = span(1, 12_000).map(() => shuffled(random, ['a', 'b', 'c', 'd']).join(''));

    expect(unevenness(orders, 24)).toBeLessThan(49.7);
  });

  it('over neighbouring seeds, the top and the bottom of a full deck are equally likely to be any card', () => {
    const decks = span(1, 2_000).map((seed) => shuffled(source(seed), span(1, 33)).map(String));

    for (const place of [0, 32]) {
      const cards = decks.flatMap((deck) => deck.slice(place, place + 1));
      expect(unevenness(cards, 33)).toBeLessThan(62.5);
    }
  });

  it('every item is equally likely to be picked', () => {
    const random = source();
    const picks = span(1, 6_000).map(() => String(pick(random, span(1, 6))));

    expect(unevenness(picks, 6)).toBeLessThan(20.5);
  });

  it('a shuffle keeps every card, and leaves its input alone', () => {
    const deck = Object.freeze([1, 1, 2, 3, 5, 8]);

    expect(shuffled(source(), deck).sort()).toEqual(deck);
    expect(shuffled(source(), [])).toEqual([]);
  });

  it('a saved source goes on as the original does, and never repeats itself', () => {
    const random = source();
    const first = shuffled(random, span(1, 33));
    const saved = { ...random };
    const second = shuffled(random, span(1, 33));

    expect(shuffled(saved, span(1, 33))).toEqual(second);
    expect(second).not.toEqual(first);
  });

  it('a draw is the keyed hash of the counter, so that saved games replay in any release', () => {
    const random = { ...source(7), counter: 41 };
    const hash = createHmac('sha256', Buffer.from(random.seed, 'hex')).update('41').digest();

    expect(pick(random, span(0, 65_535))).toBe(hash.readUInt32BE(0) % 65_536);
  });

  it('picking from nothing is a defect', () => {
    expect(() => pick(source(), [])).toThrow('The game has no item to pick.');
  });
});
