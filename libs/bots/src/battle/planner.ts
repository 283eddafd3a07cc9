import { CARDS, DUKE_VIDAL, isWorthless, REINFORCEMENTS } from '@sietch/catalog';
import type { CardId, FactionId, Plan, Stack } from '@sietch/contracts';
import {
  allocationsOf,
  battleOf,
  cardsOf,
  certain,
  extended,
  favouredBy,
  forcesToPlanWith,
  opponentOf,
  ownSupport,
  sizeOf,
  strengthOf,
  sum,
  takenForTurn,
  type Arms,
  type Commitment,
} from '@sietch/rules';
import type { Mind } from '../mind';
import { duelsWith, type Edge } from './duel';
import { guessPlan, type Guess } from './guess';
import { headStart, likelyRanks, tieWinner, undialedRearguard } from './joint';
import { safePlans } from './space';
import { spoilsOf } from './spoils';
import { weightOf, type Stakes } from './stakes';

/** A dial with its support, and what winning with it is worth. */
interface Wager {
  commitment: Commitment;
  /** The part of the support that it pays itself. */
  cost: number;
  prize: number;
  /** The prize after Harass & Withdraw. */
  deserted: number;
  /** What the forces that it leaves undialed are worth back in reserves. */
  spared: number;
  dialed: Stack;
}

/** The chance of winning with a dial, the forces that it spends, and an edge. */
type Odds = (dial: number, dialed: Stack, edge: Edge) => number;

/** Besides special and worthless cards, these go whatever happens. */
const USED_UP: readonly CardId[] = ['cheap-hero', 'artillery-strike', 'mirror-weapon', 'stone-burner'];

const VIDAL_IN_HAND = 1.5;

const keyOf = ({ dial, support }: Commitment): number => dial * 1000 + support;

/** ADV-13: the cheapest forces that make up each dial. */
function lossesByCommitment({ table, me, own }: Mind, commitments: Commitment[]): Map<number, Stack> {
  const losses = new Map<number, Stack>();
  const spice = Math.max(...commitments.map(({ support }) => support));
  for (const allocation of allocationsOf(table, me, spice, forcesToPlanWith(table, own))) {
    const known = losses.get(keyOf(allocation));
    if (!known || weightOf(allocation.forces) < weightOf(known)) losses.set(keyOf(allocation), allocation.forces);
  }
  return losses;
}

function oddsAgainst(mind: Mind, foe: FactionId, { arms, dials }: Guess): Odds {
  const { table, me } = mind;
  const winsTies = tieWinner(table) === me;
  const beats = (mine: number, theirs: number): number => Number(mine > theirs || (winsTies && mine === theirs));
  const present = sizeOf(likelyRanks(mind, me)) + undialedRearguard(table, me);
  const opposing = sizeOf(likelyRanks(mind, foe)) + undialedRearguard(table, foe);
  const ahead = headStart(table, me, foe);
  const known: number[] = [];
  // The edge is then already net of the dial that goes with those arms.
  const isNet = !!arms[0]?.dials;
  return (dial, dialed, edge) => {
    if (typeof edge === 'number') {
      const total = dial + ahead + edge;
      if (isNet) return beats(total, 0);
      return total < 0 ? 0 : (known[2 * total] ??= sum(dials.map(({ value, chance }) => chance * beats(total, value))));
    }
    // RICHCARD-12: whoever plays a Stone Burner dials nothing.
    const undialed = present - sizeOf(dialed);
    if (edge === 'theirs') return beats(undialed, opposing);
    return sum(dials.map(({ value, chance }) => chance * beats(undialed, Math.max(0, opposing - Math.ceil(value)))));
  };
}

/** For each dial, the support that wins it most cheaply. */
function wagersOf(mind: Mind, commitments: Commitment[], stakes: Stakes): Wager[] {
  const losses = lossesByCommitment(mind, commitments);
  const byDial = new Map<number, Wager>();
  const net = ({ prize, cost }: Wager): number => prize - 1.3 * (stakes.spice + stakes.elsewhere.spice) * cost;
  for (const commitment of commitments) {
    const dialed = certain(losses.get(keyOf(commitment)), 'allocation for a legal plan');
    const [prize, spared] = [stakes.win(dialed), stakes.withdrawn(dialed)];
    const cost = ownSupport(mind.table, mind.me, commitment);
    const wager: Wager = {
      commitment,
      cost,
      prize,
      deserted: stakes.deserted(dialed),
      spared,
      dialed,
    };
    const rival = byDial.get(commitment.dial);
    if (!rival || net(wager) > net(rival)) byDial.set(commitment.dial, wager);
  }
  return [...byDial.values()];
}

/** What playing a leader costs in battles to come, given its chance of dying. */
function costOfLeader({ table }: Mind, stakes: Stakes, arms: Arms, death: number): number {
  if (arms.leader !== DUKE_VIDAL) return stakes.death(arms) * death;
  // VIDAL-6: he goes even if he lives. Unplayed he stays, unless he was taken for this turn alone.
  return takenForTurn.has(table, DUKE_VIDAL) ? 0 : stakes.future * VIDAL_IN_HAND;
}

export type Guesser = (mind: Mind, foe: FactionId, stakes: Stakes) => Guess;

/**
 * The legal plan that does best against what the bot expects of its opponent, with any arms that it has settled on.
 * Its worth is in spice, over a defeat that costs nothing else.
 */
export function bestReply(mind: Mind, guesser: Guesser, settled?: Arms): { plan: Plan; worth: number } {
  const { table, me, own, style, rng } = mind;
  const battle = battleOf(table);
  const foe = opponentOf(battle, me);
  const ground = mind.judge.stakes(mind, foe, battle.field);
  const guess = guesser(mind, foe, ground);
  const spoils = ground.spice * spoilsOf(mind, foe, guess);
  const stakes: Stakes = {
    ...ground,
    win: (dialed) => ground.win(dialed) + spoils,
    deserted: (dialed) => ground.deserted(dialed) + spoils,
  };
  // HOLD-8
  const perWorthless = favouredBy(table, 'tueks-sietch') === me ? 2 * stakes.spice : 0;
  const odds = oddsAgainst(mind, foe, guess);
  const { elsewhere } = stakes;
  const worths = new Map<CardId, number>(own.hand.map((card) => [card, stakes.card(card)]));
  const untouched = stakes.win({ normal: 0, elite: 0 });
  const wagers = new Map<Commitment[], Wager[]>();
  // One whim for each dial and for each set of arms: one for each plan would always favour the most numerous.
  const whims: number[] = [];
  const whim = (): number => style.planNoise * rng.fraction();

  const duel = duelsWith(mind, foe, guess);
  let best: { arms: Arms; commitment: Commitment; score: number } | undefined;
  for (const { arms, commitments } of safePlans(mind, settled)) {
    const { traitor, betrayed, explosion, killed, edges } = duel(arms);
    const played = cardsOf(arms).map((card) => ({ card, worth: worths.get(card) ?? 0 }));
    // The rest go only with a defeat.
    const isSpent = ({ card, worth }: (typeof played)[number]): boolean =>
      USED_UP.includes(card) || worth < 0 || CARDS[card].kind === 'special';
    const spent = sum(played.filter(isSpent).map(({ worth }) => worth));
    const risked = sum(played.map(({ worth }) => worth)) - spent;
    const leaderLoss = costOfLeader(mind, stakes, arms, killed + betrayed + explosion);
    // A leader who fights here is not free for the next battle.
    const fixed =
      whim() -
      stakes.spice * (arms.boost ?? 0) -
      spent -
      leaderLoss -
      0.03 * strengthOf(arms) -
      elsewhere.leader(arms) -
      risked +
      explosion * stakes.explosion;
    const byTraitor = traitor * (untouched + risked);
    const earned = perWorthless * cardsOf(arms).filter(isWorthless).length;

    const reinforces = arms.tactics?.includes('reinforcements');
    const withdraws = arms.tactics?.includes('harass-and-withdraw');
    const [added, reserves] = reinforces ? [REINFORCEMENTS.strength, REINFORCEMENTS.cost * stakes.force] : [0, 0];

    const options = wagers.get(commitments) ?? wagersOf(mind, commitments, stakes);
    wagers.set(commitments, options);
    for (const { commitment, cost, dialed, prize, deserted, spared } of options) {
      let score = fixed + earned + byTraitor - (1 - traitor) * ((stakes.spice + elsewhere.spice) * cost + reserves);
      if (withdraws) score += (1 - traitor - betrayed) * spared;
      score += whims[2 * commitment.dial] ??= whim();
      const [dial, atStake] = [commitment.dial + added, (withdraws ? deserted : prize) + risked];
      for (const { edge, chance, bounty } of edges) {
        score += odds(dial, dialed, edge) * (chance * atStake + bounty * stakes.spice);
      }
      if (!best || score > best.score) best = { arms, commitment, score };
    }
  }
  const { arms, commitment, score } = certain(best, 'legal plan');
  return { plan: extended(arms, commitment), worth: score };
}

export const bestPlan = (mind: Mind, settled?: Arms): Plan => bestReply(mind, guessPlan, settled).plan;
