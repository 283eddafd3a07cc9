import type { FactionId, Plan } from '@sietch/contracts';
import { imagineOpponent, planRuleFor, span, TOPICS, type Arms } from '@sietch/rules';
import { hunchesOf } from '../beliefs/hunches';
import { BY_SURVEY } from '../by-survey';
import { isAdvanced, mindOf, type Mind, type Nature } from '../mind';
import { createRng } from '../rng';
import { MEDIUM } from '../style';
import { solvedGuess } from './equilibrium';
import { answersOf, type Guess, type Weighted } from './guess';
import { bestPlan, bestReply, type Guesser } from './planner';
import { fitOf } from './tells';

/** Whom a bot expects to meet in battle. */
export interface Rival {
  /** The player who makes one batch of plans, among which it may share work. */
  natureFor: (plans: number) => Nature;
  /** How many of its plans are imagined before the bot makes its own. */
  plans: number;
}

/** A player who plans soundly, but does not put itself in its opponent's place. */
export const STRAIGHTFORWARD: Rival = {
  natureFor: () => ({ style: MEDIUM, planBattle: bestPlan, judge: BY_SURVEY }),
  plans: 12,
};

/** The share of a guess that goes to the imagined plans: the opponent need not think as the bot expects. */
const TRUST = 0.9;

/** How many hands are drawn, at most, for one that fits what the opponent has said. */
const DRAWS = 7;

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

function opponentImagined(mind: Mind, foe: FactionId, nature: Nature): Mind {
  const { table, own, steps, memory, asked, rng } = mind;
  const outlook = { public: table, private: own, steps: [...steps], memory };
  for (let drawn = 1; ; drawn++) {
    const other = mindOf(imagineOpponent(outlook, foe, hunchesOf(mind)), asked, nature, rng);
    if (drawn === DRAWS || rng.chance(fitOf(other))) return other;
  }
}

/** What a rival would do in the opponent's place, with secrets that are drawn afresh for each plan. */
export function plansInPlaceOf(mind: Mind, foe: FactionId, { natureFor, plans }: Rival): Plan[] {
  const { table, own, rng } = mind;
  if (own.foreseenPlan?.faction === foe) return [];
  const nature = natureFor(plans);
  const promised = TOPICS.battle.promises.values(table, foe).map((promise) => planRuleFor(table, foe, promise));
  // A stream for each, so that choices which are compared from one seed meet the same hands.
  const seed = rng.fraction();
  return span(1, plans)
    .map((nth) => nature.planBattle(opponentImagined({ ...mind, rng: createRng(`${seed}/${nth}`) }, foe, nature)))
    .filter((plan) => promised.every(({ holds }) => holds(plan)));
}

/** Puts most of a guess on some plans. If they are what is left of `count`, the others' share stays with the guess. */
export function withPlans(mind: Mind, foe: FactionId, guess: Guess, plans: Plan[], count = plans.length): Guess {
  if (plans.length === 0) return guess;
  const each = TRUST / count;
  const imagined = plans.map((plan) => ({ value: plan, chance: each, dials: dialsAround(mind, foe, plan.dial) }));
  const rest = guess.arms.map(({ value, chance, dials = guess.dials }) => ({
    value,
    chance: chance * (1 - each * plans.length),
    dials,
  }));
  return { arms: [...imagined, ...rest], dials: guess.dials };
}

/** The opponent may play as the rival would, or else as is guessed in another way: by default, in equilibrium. */
export function anticipating(rival: Rival, otherwise: Guesser = solvedGuess): Guesser {
  return (mind, foe, stakes) => {
    const plans = plansInPlaceOf(mind, foe, rival);
    return withPlans(mind, foe, otherwise(mind, foe, stakes), plans, rival.plans);
  };
}

export function mixedPlan(mind: Mind, settled?: Arms): Plan {
  return bestReply(mind, anticipating(STRAIGHTFORWARD), settled).plan;
}
