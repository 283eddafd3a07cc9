import { explodes } from '@sietch/catalog';
import type { CardId, FactionId, Plan } from '@sietch/contracts';
import {
  allocationsOf,
  battleOf,
  cardsOf,
  groupBy,
  opponentOf,
  planRuleFor,
  sizeOf,
  strengthOf,
  sum,
  TOPICS,
  type Arms,
} from '@sietch/rules';
import { spiceOf } from '../judgement/strength';
import type { Mind } from '../mind';
import { armsFrom, likelyHands, seemingHands } from './armoury';
import { exchangeFor, type Exchange } from './exchange';
import { fictitiousPlay, type Meeting, type Play, type Player } from './fictitious-play';
import { answersOf, guessPlan, type Guess, type Weighted } from './guess';
import { headStart, likelyRanks, tieWinner } from './joint';
import { weightOf, type Stakes } from './stakes';

/** The search stops at a round drawn from this range, so that the bot's own replies come as often as they did in it. */
const ROUNDS = { least: 8, most: 16 };

/** The share of the opponent's dials that is put down to a plain guess, as few players are in equilibrium. */
const HEDGE = 0.15;

/** In spice: a card that goes with a defeat, and how far a player's own reasons may move its choice of arms. */
const CARD = 5;
const LIKING = 2;

/** The most that leaders and their help are likely to make up. */
const GREATEST_LEAD = 9;

interface Side {
  arms: Arms[];
  hands: Player['hands'];
  dials: (Player['dials'][number] & { dial: number })[];
}

/** Each dial at its cheapest. The ground is taken to be worth as much to one side as to the other. */
function dialsOf(mind: Mind, side: FactionId, stakes: Stakes): Side['dials'] {
  const { table, me } = mind;
  const other = opponentOf(battleOf(table), side);
  const ground = Math.max(0.5, stakes.win({ normal: 0, elite: 0 }) - stakes.force * weightOf(likelyRanks(mind, me)));
  const ranks = likelyRanks(mind, side);
  const start = Math.max(0, headStart(table, side, other));
  const enough = weightOf(likelyRanks(mind, other)) + Math.max(0, headStart(table, other, side)) + GREATEST_LEAD;
  const { dial: answered } = answersOf(mind, side);
  const promised = TOPICS.battle.promises.values(table, side).map((promise) => planRuleFor(table, side, promise));
  const byDial = new Map<number, Side['dials'][number]>();
  for (const { forces, dial, support } of allocationsOf(table, side, spiceOf(mind, side), ranks)) {
    const plan: Plan = { leader: null, companion: null, weapon: null, defense: null, dial, support };
    if (answered === undefined ? dial > enough : dial !== answered) continue;
    if (promised.some(({ reads, holds }) => reads === 'commitment' && !holds(plan))) continue;
    const left = sizeOf(ranks) - sizeOf(forces);
    const prize =
      ground * (left > 0 ? 0.7 + (0.3 * left) / (left + 2) : 0.3) + stakes.force * (weightOf(ranks) - weightOf(forces));
    const cost = support * stakes.spice;
    const rival = byDial.get(dial);
    if (!rival || prize - cost > rival.prize - rival.cost) byDial.set(dial, { dial, total: dial + start, cost, prize });
  }
  return [...byDial.values()].sort((a, b) => a.dial - b.dial);
}

function sideOf(mind: Mind, faction: FactionId, held: Weighted<CardId[]>[], stakes: Stakes): Side {
  const arms: Arms[] = [];
  const places = new Map<string, number>();
  const placeOf = (one: Arms): number => {
    const key = `${one.leader}/${one.weapon}/${one.defense}`;
    if (!places.has(key)) places.set(key, arms.push(one) - 1);
    return places.get(key) ?? 0;
  };
  const hands = held.flatMap(({ value, chance }) => {
    const options = armsFrom(mind, faction, value).map(placeOf);
    return options.length > 0
      ? [{ chance, arms: options, likings: options.map(() => LIKING * mind.rng.fraction()) }]
      : [];
  });
  const total = sum(hands.map(({ chance }) => chance));
  for (const hand of hands) hand.chance /= total;
  return { arms, hands, dials: dialsOf(mind, faction, stakes) };
}

function playerOf(mind: Mind, faction: FactionId, side: Side, other: Side, { spice, future }: Stakes): Player {
  const exchange = exchangeFor(mind.table, faction);
  const meetings = side.arms.map((mine) => {
    const [cards, life] = [future * CARD * cardsOf(mine).length, future * (0.5 + strengthOf(mine))];
    const meeting = ({ dies, lead, bounty }: Exchange): Meeting => ({
      lead,
      loss: cards + (dies ? life : 0),
      bonus: cards + bounty * spice,
    });
    return other.arms.map((theirs) =>
      explodes(mine, theirs) ? { lead: -Infinity, loss: cards + life, bonus: 0 } : meeting(exchange(mine, theirs)),
    );
  });
  return { hands: side.hands, dials: side.dials, meetings, winsTies: tieWinner(mind.table) === faction };
}

interface Solution {
  theirs: Side;
  /** The opponent's mixed strategy. Its weights add up to `rounds`. */
  plays: Play[];
  rounds: number;
}

const isEmpty = ({ hands, dials }: Side): boolean => hands.length === 0 || dials.length === 0;

/** Solves the game of plan against plan, over the hands that each side may hold. */
function solve(mind: Mind, foe: FactionId, stakes: Stakes): Solution | undefined {
  const { me, rng } = mind;
  const mine = sideOf(mind, me, seemingHands(mind, foe), stakes);
  const theirs = sideOf(mind, foe, likelyHands(mind, foe), stakes);
  // An answer or a promise has shown the bot's beliefs to be wrong.
  if (isEmpty(mine) || isEmpty(theirs)) return undefined;
  const rounds = rng.int(ROUNDS.least, ROUNDS.most);
  const [first, second] = [playerOf(mind, me, mine, theirs, stakes), playerOf(mind, foe, theirs, mine, stakes)];
  return { theirs, plays: fictitiousPlay(first, second, rounds), rounds };
}

/** The opponent's side of an equilibrium, as far as a search of uncertain length has found it. */
export function solvedGuess(mind: Mind, foe: FactionId, stakes: Stakes): Guess {
  const plain = guessPlan(mind, foe);
  const solution = mind.own.foreseenPlan?.faction === foe ? undefined : solve(mind, foe, stakes);
  if (!solution) return plain;
  const { theirs, plays, rounds } = solution;
  const arms = [...groupBy(plays, (play) => play.arms)].map(([place, alike]) => {
    const weight = sum(alike.map((play) => play.weight));
    const dials = alike.map((play) => ({ value: theirs.dials[play.dial]?.dial ?? 0, chance: play.weight / weight }));
    const hedge = plain.dials.map(({ value, chance }) => ({ value, chance: (chance * HEDGE) / (1 - HEDGE) }));
    const mixed = [...groupBy([...dials, ...hedge], ({ value }) => value)].map(([value, same]) => ({
      value,
      chance: (1 - HEDGE) * sum(same.map(({ chance }) => chance)),
    }));
    return { value: theirs.arms[place] as Arms, chance: weight / rounds, dials: mixed };
  });
  return { arms, dials: plain.dials };
}
