import { faultIn } from './form-faults';

const number = (name, rest = {}) => ({ type: 'number', name, label: name, min: 0, max: 3, ...rest });
const option = (id, ...fields) => ({ id, label: id, fields });
const choice = (name, ...options) => ({ type: 'choice', name, label: name, options });
const subset = (name, min, ...options) => ({ type: 'subset', name, label: name, options, min, max: 9 });
const slot = (id, max, cost) => ({ id, label: id, max, cost });
const counts = (rest, ...slots) => ({ type: 'counts', name: 'forces', label: 'Forces', slots, max: 9, ...rest });

describe('A sound form', () => {
  it.each([
    ['branches of a choice that share a name', [choice('a', option('x', number('n')), option('y', number('n')))]],
    ['a minimum that only the cheap slot reaches', [counts({ min: 2, budget: 2 }, slot('a', 2, 3), slot('b', 2, 1))]],
    ['a default that leads to more fields', [{ ...choice('a', option('x', number('n'))), default: 'x' }]],
  ])('may have %s', (_name, form) => {
    expect(faultIn(form)).toBeUndefined();
  });

  it.each([
    ['an empty choice', [choice('a')], /no answer fits/],
    [
      'an option that cannot be completed',
      [choice('a', option('x'), option('y', choice('b')))],
      /under "y", no answer/,
    ],
    ['an empty range', [number('n', { min: 4 })], /no answer fits/],
    ['a range with no end', [number('n', { max: Infinity })], /no answer fits/],
    ['a subset of too few options', [subset('s', 2, option('x'))], /no answer fits/],
    ['counts that cannot reach their minimum', [counts({ min: 3 }, slot('a', 2))], /no answer fits/],
    ['counts whose minimum is over budget', [counts({ min: 2, budget: 3 }, slot('a', 2, 2))], /no answer fits/],
    ['an option twice', [choice('a', option('x'), option('x'))], /offers "x" twice/],
    ['a default out of range', [number('n', { default: 4 })], /the default of "n", 4, is not legal/],
    ['a name under an option and beside it', [choice('a', option('x', number('n'))), number('n')], /called "n"/],
    ['a name twice under one option', [choice('a', option('x', number('n'), number('n')))], /called "n"/],
    [
      'a name under two options of a subset',
      [subset('s', 0, option('x', number('n')), option('y', number('n')))],
      /called "n"/,
    ],
    ['more than 64 KiB', [number('n', { label: '½'.repeat(33_000) })], /64 KiB/],
  ])('may not have %s', (_name, form, fault) => {
    expect(faultIn(form)).toMatch(fault);
  });
});
