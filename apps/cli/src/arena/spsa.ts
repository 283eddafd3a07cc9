import type { Rng } from '@sietch/bots';
import type { Numbers } from './contender';

/** How many trials are played at once. It is fixed, so that the outcome does not depend on the number of threads. */
const ROUND = 8;

export interface Trial {
  /** From 0. */
  index: number;
  up: Numbers;
  down: Numbers;
}

export interface Course {
  start: Numbers;
  trials: number;
  /** The logarithm of the factor by which a trial raises or lowers each number. */
  spread: number;
  rng: Rng;
  /** For each trial, the share of the wins that `up` takes from `down`. */
  play: (trials: Trial[]) => Promise<number[]>;
}

function moved(numbers: Numbers, signs: Numbers, distance: number): Numbers {
  const entries = Object.entries(numbers);
  return Object.fromEntries(entries.map(([name, value]) => [name, value * Math.exp(distance * (signs[name] ?? 0))]));
}

/**
 * Simultaneous perturbation: each trial moves every number up or down at random, plays that against its mirror image,
 * and steps toward the winner. Steps are factors, so numbers of any size move alike and keep their signs.
 */
export async function spsa({ start, trials, spread, rng, play }: Course): Promise<Numbers> {
  // Luck alone then moves a number by about half the spread, however long the run.
  const gain = spread / Math.sqrt(trials);
  const drawSigns = (): Numbers => Object.fromEntries(Object.keys(start).map((name) => [name, rng.pick([-1, 1])]));
  let numbers = start;
  for (let done = 0; done < trials; done += ROUND) {
    const draws = Array.from({ length: Math.min(ROUND, trials - done) }, drawSigns);
    const shares = await play(
      draws.map((signs, n) => ({
        index: done + n,
        up: moved(numbers, signs, spread),
        down: moved(numbers, signs, -spread),
      })),
    );
    numbers = draws.reduce((now, signs, n) => moved(now, signs, gain * (2 * (shares[n] ?? 0.5) - 1)), numbers);
  }
  return numbers;
}
