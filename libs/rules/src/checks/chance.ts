import type { Answer, Field } from '@sietch/contracts';

export interface Dice {
  int: (min: number, max: number) => number;
  chance: (probability: number) => boolean;
  pick: <T>(items: readonly T[]) => T;
  shuffled: <T>(items: readonly T[]) => T[];
}

/** The checks' own seeded draws, apart from the game's and the players', so that checking a game never changes it. */
export interface Chance {
  dice: Dice;
  /** Any answer that the form allows. */
  answer: (form: readonly Field[]) => Answer;
}
