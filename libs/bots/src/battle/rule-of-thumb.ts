import { CARDS } from '@sietch/catalog';
import type { CardId, Plan } from '@sietch/contracts';
import {
  battleOf,
  favouredBy,
  homeAdvantage,
  leaderBonuses,
  opponentOf,
  sidesOf,
  strengthOf,
  sum,
  tokensOf,
  type Arms,
} from '@sietch/rules';
import { pickBest } from '../best';
import { heldWorth } from '../judgement/cards';
import type { Mind } from '../mind';
import { kills } from './exchange';
import { forcesOfSide, headStart } from './joint';
import { safePlans } from './space';

/** The parts of the opponent's plan that the bot has been shown. */
function shown({ table, own, me }: Mind): Partial<Plan> {
  const battle = battleOf(table);
  const foe = opponentOf(battle, me);
  if (own.foreseenPlan?.faction === foe) return own.foreseenPlan.plan;
  return battle.prescience?.target === foe ? (own.prescience ?? {}) : {};
}

/** A newcomer's plan: a good leader with what cards it has, and a dial by feel. It uses what it is shown, and guesses nothing. */
export function planByFeel(mind: Mind, settled?: Arms): Plan {
  const { table, me, rng, style } = mind;
  const theirs = shown(mind);
  const use = (card: CardId | null): number => {
    if (!card) return 0;
    const { kind } = CARDS[card];
    // HOLD-8
    const fee = kind === 'worthless' && favouredBy(table, 'tueks-sietch') === me ? 2 : 0;
    return kind === 'special' || kind === 'worthless' ? fee - heldWorth(mind, card) : 3;
  };
  const appeal = (arms: Arms): number =>
    strengthOf(arms) +
    (arms.companion ? 2 : 0) +
    sum(leaderBonuses(table, me, arms).map(([, amount]) => amount)) -
    0.7 * (arms.boost ?? 0) +
    use(arms.weapon) +
    use(arms.defense) +
    // Two on the dial is plain to see, and giving up ground is not.
    sum((arms.tactics ?? []).map((card) => (card === 'reinforcements' ? 1 : -1))) +
    (theirs.weapon && !kills(theirs.weapon, arms.defense) ? 6 : 0) +
    (theirs.defense && kills(arms.weapon, theirs.defense) ? 6 : 0) +
    style.planNoise * rng.fraction();
  const { arms, commitments } = pickBest(safePlans(mind, settled), (entry) => appeal(entry.arms));
  const most = Math.max(...commitments.map(({ dial }) => dial));
  // TECH-7: it tries harder when a token is at stake.
  const least = sidesOf(battleOf(table)).some((side) => tokensOf(table, side).length > 0) ? 0.5 : 0.2;
  // At home all its reserves are in the field, which may be far more than the fight calls for.
  const enough = homeAdvantage(table, me) > 0 ? forcesOfSide(table, opponentOf(battleOf(table), me)) + 5 : Infinity;
  const felt = Math.min(most, enough) * (least + (0.9 - least) * rng.fraction());
  // RICHCARD-12
  const burns = arms.weapon === 'stone-burner' || theirs.weapon === 'stone-burner';
  const ahead = headStart(table, me, opponentOf(battleOf(table), me));
  const wanted = burns ? 0 : theirs.dial === undefined ? felt - ahead / 2 : Math.min(most, theirs.dial + 1 - ahead);
  return { ...arms, ...pickBest(commitments, ({ dial, support }) => -Math.abs(dial - wanted) + 0.01 * support) };
}
