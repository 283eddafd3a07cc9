import { sum } from '@sietch/rules';
import { bestOf } from '../best';

/** Tries one candidate in the nth world, and tells what came of it and at what cost. */
export type Trial<Candidate> = (candidate: Candidate, world: number) => { worth: number; cost: number };

export interface Standard {
  /** The least gain that is worth leaving the first candidate for. */
  margin: number;
  /** How far results are taken to vary from world to world, until they have shown how far they do. */
  spread: number;
}

const MOST_WORLDS = 8;

/** Each world halves the rivals, down to these. */
const FINALISTS = 2;

interface Rival<Candidate> {
  candidate: Candidate;
  /** Over the first candidate, world by world. */
  gains: number[];
}

function estimate(gains: readonly number[], spread: number): { mean: number; error: number } {
  const mean = sum(gains) / gains.length;
  const squares = spread ** 2 + sum(gains.map((gain) => (gain - mean) ** 2));
  return { mean, error: Math.sqrt(squares) / gains.length };
}

/**
 * Tries candidates in the same worlds, dropping those that fall behind, for as long as the budget lasts. The first
 * stands unless another beats it by the margin and a standard error.
 */
export function bestByTrial<Candidate>(
  [first, ...others]: readonly [Candidate, ...Candidate[]],
  trial: Trial<Candidate>,
  budget: number,
  { margin, spread }: Standard,
): Candidate {
  const bound = ({ gains }: Rival<Candidate>, errors: number): number => {
    const { mean, error } = estimate(gains, spread);
    return mean + errors * error;
  };
  const least = (rival: Rival<Candidate>): number => bound(rival, -1);
  const most = (rival: Rival<Candidate>): number => bound(rival, 1);
  let rivals = others.map((candidate): Rival<Candidate> => ({ candidate, gains: [] }));
  let left = budget;
  for (let world = 0; world < MOST_WORLDS && left > 0 && rivals.length > 0; world++) {
    const usual = trial(first, world);
    left -= usual.cost;
    for (const { candidate, gains } of rivals) {
      if (left <= 0) break;
      const { worth, cost } = trial(candidate, world);
      gains.push(worth - usual.worth);
      left -= cost;
    }
    rivals = rivals.filter(({ gains }) => gains.length > 0);
    const bar = Math.max(margin, ...rivals.map(least));
    rivals = rivals
      .filter((rival) => most(rival) >= bar)
      .sort((a, b) => most(b) - most(a))
      .slice(0, Math.max(FINALISTS, Math.ceil(rivals.length / 2)));
    if (rivals.length === 1 && world > 0 && rivals.every((rival) => bound(rival, -2) > margin)) break;
  }
  const best = bestOf(rivals, least);
  return best && least(best) > margin ? best.candidate : first;
}
