import { bestByTrial } from './trials';

const STANDARD = { margin: 3, spread: 10 };

/** Each candidate's results, world by world and over again. Every trial costs 10. */
function run(results, budget = 1000) {
  const tried = [];
  const trial = (name, world) => {
    tried.push(name);
    return { worth: 100 * world + results[name][world % results[name].length], cost: 10 };
  };
  return { best: bestByTrial(Object.keys(results), trial, budget, STANDARD), tried };
}

describe('Trials', () => {
  it('choose a steady gain, however much the worlds differ', () => {
    expect(run({ usual: [0], small: [5], large: [12] }).best).toBe('large');
  });

  it.each([
    ['is within the margin', [2]],
    ['comes and goes', [60, -48]],
  ])('keep the usual answer against a gain that %s', (_, gains) => {
    expect(run({ usual: [0], other: gains }).best).toBe('usual');
  });

  it('try a hopeless candidate only once', () => {
    const { tried } = run({ usual: [0], hopeless: [-50], close: [4, 6] });
    expect(tried.filter((name) => name === 'hopeless')).toHaveLength(1);
  });

  it('stop at the budget, and choose nothing that they have not tried', () => {
    expect(run({ usual: [0], same: [0], untried: [99] }, 20)).toEqual({ best: 'usual', tried: ['usual', 'same'] });
  });
});
