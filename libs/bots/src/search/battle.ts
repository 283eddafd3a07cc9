import { CARDS } from '@sietch/catalog';
import type { CardId, Plan } from '@sietch/contracts';
import { battleOf, kindCalled, opponentOf } from '@sietch/rules';
import { anticipatedGuess, mixedPlan, plansInPlaceOf, withPlans } from '../battle/anticipation';
import { kills } from '../battle/exchange';
import { answersOf, type Guess } from '../battle/guess';
import { bestPlanAgainst, type Guesser } from '../battle/planner';
import { knownCards } from '../beliefs/hands';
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

/** Whether a plan stops none of the weapons that the opponent is known to hold and may play, though its hand could. */
function isUnguarded(mind: Mind, { defense }: Plan): boolean {
  const { table, me, own } = mind;
  const battle = battleOf(table);
  const foe = opponentOf(battle, me);
  if ('weapon' in answersOf(mind, foe)) return false;
  const barred = battle.voice?.target === foe && !battle.voice.must ? kindCalled(battle.voice.cards).cards : [];
  const weapons = knownCards(mind, foe).filter((card) => kills(card, null) && CARDS[card].kind === 'weapon');
  const guards = (card: CardId | null): boolean =>
    weapons.some((weapon) => !barred.includes(weapon) && !kills(weapon, card));
  return !guards(defense) && own.hand.some((card) => CARDS[card].kind === 'defense' && guards(card));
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
    if (settled || !isUnguarded(mind, plan)) return plan;
    // Its reading of the opponent is not sure enough to stake a leader whom a plainer plan would guard.
    const plain = mixedPlan(mind);
    return isUnguarded(mind, plain) ? plan : plain;
  };
}
