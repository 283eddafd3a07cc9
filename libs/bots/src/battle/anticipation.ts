import type { FactionId, Plan } from '@sietch/contracts';
import { imagineOpponent, planRuleFor, span, TOPICS, type Arms } from '@sietch/rules';
import { hunchesOf } from '../beliefs/hunches';
import { BY_SURVEY } from '../by-survey';
import { isAdvanced, mindOf, type Mind, type Nature } from '../mind';
import { MEDIUM } from '../style';
import { solvedGuess } from './equilibrium';
import { answersOf, type Guess, type Weighted } from './guess';
import { bestPlan, bestPlanAgainst } from './planner';
import type { Stakes } from './stakes';

/** A player who plans soundly, but does not put itself in its opponent's place. */
const STRAIGHTFORWARD: Nature = { style: MEDIUM, planBattle: bestPlan, judge: BY_SURVEY };

/** How many of its plans are imagined, and their share of the guess. The rest is the equilibrium's. */
const PLANS = 12;
const TRUST = 0.9;

/** A few plans stand for many, so each dial stands for its neighbours too: their chances, by steps away. */
const BLUR = [0.84, 0.06, 0.02];

function dialsAround(mind: Mind, foe: FactionId, dial: number): Weighted<number>[] {
  if ('dial' in answersOf(mind, foe)) return [{ value: dial, chance: 1 }];
  const step = isAdvanced(mind) ? 0.5 : 1;
  return span(1 - BLUR.length, BLUR.length - 1).map((away) => ({
    value: Math.max(0, dial + away * step),
    chance: BLUR[Math.abs(away)] ?? 0,
  }));
}

/** What a player of some nature would do in the opponent's place, with secrets that are drawn afresh for each plan. */
export function plansInPlaceOf(mind: Mind, foe: FactionId, nature: Nature, count: number): Plan[] {
  const { table, own, steps, memory, asked, rng } = mind;
  if (own.foreseenPlan?.faction === foe) return [];
  const outlook = { public: table, private: own, steps: [...steps], memory };
  const hunches = hunchesOf(mind);
  const promised = TOPICS.battle.promises.values(table, foe).map((promise) => planRuleFor(table, foe, promise));
  return span(1, count)
    .map(() => mindOf(imagineOpponent(outlook, foe, hunches), asked, nature, rng))
    .map((other) => nature.planBattle(other))
    .filter((plan) => promised.every(({ holds }) => holds(plan)));
}

/** A guess in which each of some plans has the chance `each`, and what was guessed before has the rest. */
export function withPlans(mind: Mind, foe: FactionId, guess: Guess, plans: Plan[], each: number): Guess {
  if (plans.length === 0) return guess;
  const imagined = plans.map((plan) => ({ value: plan, chance: each, dials: dialsAround(mind, foe, plan.dial) }));
  const rest = guess.arms.map(({ value, chance, dials = guess.dials }) => ({
    value,
    chance: chance * (1 - each * plans.length),
    dials,
  }));
  return { arms: [...imagined, ...rest], dials: guess.dials };
}

/** The opponent may be in equilibrium, or may do the obvious thing. */
export function anticipatedGuess(mind: Mind, foe: FactionId, stakes: Stakes): Guess {
  const plans = plansInPlaceOf(mind, foe, STRAIGHTFORWARD, PLANS);
  return withPlans(mind, foe, solvedGuess(mind, foe, stakes), plans, TRUST / PLANS);
}

export const mixedPlan = (mind: Mind, settled?: Arms): Plan => bestPlanAgainst(mind, anticipatedGuess, settled);
