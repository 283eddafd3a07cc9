import type { FactionId, Plan } from '@sietch/contracts';
import { outlookOf, planRuleFor, span, TOPICS, type Game } from '@sietch/rules';
import { solvedGuess } from '../battle/equilibrium';
import { answersOf, type Guess, type Weighted } from '../battle/guess';
import { bestPlanAgainst } from '../battle/planner';
import { isAdvanced, mindOf, type BattlePlanner, type Mind, type Nature } from '../mind';

/** The equilibrium counts for as many plans as this: the opponent need not think as the bot does. */
const EQUILIBRIUM = 6;

/** A few plans stand for many, so each dial stands for its neighbours too: their chances, by steps away. */
const BLUR = [0.4, 0.2, 0.1];

function dialsAround(mind: Mind, foe: FactionId, dial: number): Weighted<number>[] {
  if ('dial' in answersOf(mind, foe)) return [{ value: dial, chance: 1 }];
  const step = isAdvanced(mind) ? 0.5 : 1;
  return span(1 - BLUR.length, BLUR.length - 1).map((away) => ({
    value: Math.max(0, dial + away * step),
    chance: BLUR[Math.abs(away)] ?? 0,
  }));
}

/** What the bot would play in the opponent's place, in each of some games, as far as that keeps its promises. */
function plansIn(mind: Mind, nature: Nature, foe: FactionId, games: Game[]): Plan[] {
  const { table, asked, rng } = mind;
  const promised = TOPICS.battle.promises.values(table, foe).map((promise) => planRuleFor(table, foe, promise));
  return games
    .map((game) => nature.planBattle(mindOf(outlookOf(game, foe), asked, nature, rng)))
    .filter((plan) => promised.every(({ holds }) => holds(plan)));
}

/** Finds the best reply to the plans that the opponent makes in some imagined games. */
export function plannerOver(games: Game[], nature: Nature): BattlePlanner {
  return (mind, settled) =>
    bestPlanAgainst(
      mind,
      (_mind, foe, stakes): Guess => {
        const solved = solvedGuess(mind, foe, stakes);
        const plans = plansIn(mind, nature, foe, games);
        const all = plans.length + EQUILIBRIUM;
        const seen = plans.map((plan) => ({ value: plan, chance: 1 / all, dials: dialsAround(mind, foe, plan.dial) }));
        const rest = solved.arms.map(({ value, chance, dials = solved.dials }) => ({
          value,
          chance: (chance * EQUILIBRIUM) / all,
          dials,
        }));
        return { arms: [...seen, ...rest], dials: solved.dials };
      },
      settled,
    );
}
