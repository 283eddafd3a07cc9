import { isDeepStrictEqual } from 'node:util';
import { playBattle } from './battle-case';
import { playCollection, playReach, playStorm, playVictory } from './board-cases';
import type { Case } from './schema';

function outcomeOf(entry: Case): Record<string, unknown> {
  switch (entry.kind) {
    case 'reach':
      return playReach(entry);
    case 'storm':
      return playStorm(entry);
    case 'battle':
    case 'battle-ix':
      return playBattle(entry);
    case 'collection':
      return playCollection(entry);
    case 'victory':
      return playVictory(entry);
  }
}

/** Plays a case in the real rules. Returns the lines that say how it failed, or none if it passed. */
export function faultsOf(entry: Case): string[] {
  let outcome: Record<string, unknown>;
  try {
    outcome = outcomeOf(entry);
  } catch (error) {
    return [`could not be played: ${(error as Error).message}`];
  }
  return Object.entries(entry.expect)
    .filter(([name, expected]) => !isDeepStrictEqual(outcome[name], expected))
    .flatMap(([name, expected]) => [
      name,
      `  expected ${JSON.stringify(expected)}`,
      `  got      ${JSON.stringify(outcome[name])}`,
    ]);
}
