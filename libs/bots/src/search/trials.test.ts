import { bestByTrial } from './trials';

/** Each entrant's forecast, and then its results, world by world and over again. Every trial costs 10. */
function run(entrants, budget = 1000) {
  const tried = [];
  const trial = ({ name, results }, world) => {
    tried.push(name);
    return { worth: 100 * world + results[world % results.length], cost: 10 };
  };
  const field = Object.entries(entrants).map(([name, [worth, ...results]]) => ({ name, worth, results }));
  return { best: bestByTrial(field, trial, budget).name, tried };
}

describe('Trials', () => {
  it('choose a steady gain against the forecast, however much the worlds differ', () => {
    expect(run({ favourite: [3, 0], small: [1, 2], large: [0, 6] }).best).toBe('large');
  });

  it('keep the favourite against one lucky world', () => {
    expect(run({ favourite: [4, 0], lucky: [0, 7] }, 20).best).toBe('favourite');
  });

  it('never try what the forecast rules out, and try only once what the first world does', () => {
    const { tried } = run({ favourite: [0, 0], close: [0, 1, -1], exposed: [0, -50], hopeless: [-20, 99] });
    expect(tried.filter((name) => name === 'exposed' || name === 'hopeless')).toEqual(['exposed']);
  });

  it('finish the world in which the budget runs out, and begin no other', () => {
    expect(run({ one: [0, 0], other: [0, 0], last: [0, 1] }, 15)).toEqual({
      best: 'last',
      tried: ['one', 'other', 'last'],
    });
  });
});
