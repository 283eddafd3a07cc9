import { GAME_FORMAT } from '@sietch/rules';
import { migrate, MIGRATIONS } from './migrations';

const STEPS = {
  1: (saved) => (saved.steps = ['to 2']),
  2: (saved) => saved.steps.push('to 3'),
};

it('has a migration from every earlier format', () => {
  expect(Object.keys(MIGRATIONS).map(Number)).toEqual(Array.from({ length: GAME_FORMAT - 1 }, (_, n) => n + 1));
});

it('runs each migration from the saved format on, in order', () => {
  expect(migrate({ format: 1 }, STEPS, 3)).toEqual({ format: 3, steps: ['to 2', 'to 3'] });
  expect(migrate({ format: 2, steps: [] }, STEPS, 3)).toEqual({ format: 3, steps: ['to 3'] });
});

it('is unavailable for a newer format, and fails for one that it cannot read', () => {
  expect(() => migrate({ format: 4 }, STEPS, 3)).toThrow('newer version');
  expect(() => migrate({ format: 0 }, STEPS, 3)).toThrow('no migration from format 0');
});
