import { anticipatedGuess, plansInPlaceOf, withPlans } from '../battle/anticipation';
import type { Guess } from '../battle/guess';
import { bestPlanAgainst, type Guesser } from '../battle/planner';
import type { BattlePlanner, Nature } from '../mind';

/** The share of the guess that goes to the imagined plans: the opponent need not think as the bot does. */
const TRUST = 0.8;

/** What the opponent expects of the bot is costly to work out and depends little on its hand, so some hands share it. */
const HANDS_PER_GUESS = 6;

function sharedGuesser(): Guesser {
  let guess: Guess | undefined;
  let uses = 0;
  return (mind, foe, stakes) => {
    if (uses++ % HANDS_PER_GUESS === 0) guess = undefined;
    guess ??= anticipatedGuess(mind, foe, stakes);
    return guess;
  };
}

/** Finds the best reply to `count` plans that Hard would make in the opponent's place. */
export function outguessing({ style, judge }: Nature, count: number): BattlePlanner {
  const guess: Guesser = (mind, foe, stakes) => {
    const theirs = sharedGuesser();
    const plans = plansInPlaceOf(
      mind,
      foe,
      { style, judge, planBattle: (other) => bestPlanAgainst(other, theirs) },
      count,
    );
    return withPlans(mind, foe, anticipatedGuess(mind, foe, stakes), plans, TRUST / count);
  };
  return (mind, settled) => bestPlanAgainst(mind, guess, settled);
}
