import { isWorthless } from '@sietch/catalog';
import type { Plan } from '@sietch/contracts';
import { battleOf, opponentOf } from '@sietch/rules';
import { anticipatedGuess, mixedPlan, plansInPlaceOf, withPlans } from '../battle/anticipation';
import { answersOf, type Guess } from '../battle/guess';
import { bestPlanAgainst, type Guesser } from '../battle/planner';
import { knownCards } from '../beliefs/hands';
import { attacksIn } from '../judgement/cards';
import type { BattlePlanner, Mind, Nature } from '../mind';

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

/** Whether a plan leaves out a defense against a weapon that the opponent is known to hold, and may play. */
function isUnguarded(mind: Mind, { defense }: Plan): boolean {
  const foe = opponentOf(battleOf(mind.table), mind.me);
  if ((defense && !isWorthless(defense)) || 'weapon' in answersOf(mind, foe)) return false;
  const stopped = attacksIn(mind.own.hand, 'defense');
  return attacksIn(knownCards(mind, foe), 'weapon').some((attack) => stopped.includes(attack));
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
  return (mind, settled) => {
    const plan = bestPlanAgainst(mind, guess, settled);
    // It stakes its dial on its reading of the opponent, but not its leader.
    return isUnguarded(mind, plan) ? mixedPlan(mind, settled) : plan;
  };
}
