import { CARDS, leader } from '@sietch/catalog';
import type { Battle, FactionId, Plan } from '@sietch/contracts';
import { certain, type Game } from '../../kernel/game';
import { distinct, sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { step, type Steps } from '../../kernel/steps';
import { killLeader, setLeader } from '../../table/leaders';
import { pay } from '../../table/spice';
import { cardName, halves, territoryName, the, The } from '../../table/words';
import { cardsOf } from './plans';
import { discOf, strengthOf } from './sealing';
import { battleOf, opponentOf, revealedPlan, sidesOf } from './sides';

export type Outcome = NonNullable<Battle['outcome']>;

export const outcomeOf = (battle: Battle): Outcome => certain(battle.outcome, 'outcome of the battle');

/** BATTLE-13: a side that won by its own call loses nothing at all. */
export function wonByTraitor(battle: Battle, side: FactionId): boolean {
  const { by, winner } = outcomeOf(battle);
  return by === 'traitor' && winner === side;
}

/** BATTLE-18 */
function kills({ weapon }: Plan, { leader: target, defense }: Plan): boolean {
  if (!weapon || !target) return false;
  const stopped = defense ? CARDS[defense].attacks : [];
  return CARDS[weapon].attacks.some((attack) => !stopped.includes(attack));
}

/** BATTLE-19 */
function totalOf(plan: Plan, fallen: boolean): number {
  return plan.dial + (fallen ? 0 : strengthOf(plan) + (plan.companion ? leader(plan.companion).strength : 0));
}

/** What two revealed plans and the traitor calls come to. */
export function judge(battle: Battle): Outcome {
  const sides = sidesOf(battle);
  const planOf = (side: FactionId): Plan => revealedPlan(battle, side);
  const [caller, secondCaller] = distinct(battle.traitorCalls.map(({ side }) => side));
  if (secondCaller) return { by: 'traitors', winner: null, totals: {}, fallen: sides };
  if (caller) return { by: 'traitor', winner: caller, totals: {}, fallen: [opponentOf(battle, caller)] };

  const played = sides.flatMap((side) => cardsOf(planOf(side)));
  if (played.includes('lasgun') && played.includes('shield')) {
    return { by: 'explosion', winner: null, totals: {}, fallen: sides.filter((side) => planOf(side).leader) };
  }
  const fallen = sides.filter((side) => kills(planOf(opponentOf(battle, side)), planOf(side)));
  const total = (side: FactionId): number => totalOf(planOf(side), fallen.includes(side));
  const { aggressor, defender } = battle;
  const winner = total(aggressor) >= total(defender) ? aggressor : defender;
  return { by: 'totals', winner, totals: { [aggressor]: total(aggressor), [defender]: total(defender) }, fallen };
}

function verdict(battle: Battle): [rule: string, text: string] {
  const { by, winner, totals } = outcomeOf(battle);
  const where = territoryName(battle.territory);
  if (by === 'explosion') return ['BATTLE-17', `A Lasgun met a Shield, and ${where} exploded. Nobody won.`];
  if (!winner) return ['BATTLE-15', `Both leaders were traitors, so nobody won in ${where}.`];
  const loser = opponentOf(battle, winner);
  if (by === 'traitor') return ['BATTLE-13', `${The(winner)} beat ${the(loser)} in ${where} by treachery.`];
  const [won, lost] = [totals[winner] ?? 0, totals[loser] ?? 0];
  const score = `${halves(won)} to ${halves(lost)}${won === lost ? ', as a tie goes to the aggressor' : ''}`;
  return ['BATTLE-19', `${The(winner)} beat ${the(loser)} in ${where}, ${score}.`];
}

function deathOf(battle: Battle, side: FactionId): [rule: string, how: string] {
  const { by } = outcomeOf(battle);
  if (by === 'explosion') return ['BATTLE-17', 'died in the explosion'];
  if (by !== 'totals') return ['BATTLE-14', "died a traitor's death"];
  const weapon = certain(revealedPlan(battle, opponentOf(battle, side)).weapon, 'weapon');
  return ['BATTLE-18', `was killed by ${cardName(weapon)}`];
}

function settleLeaders(game: Game, battle: Battle, side: FactionId): Steps {
  const { by, fallen } = outcomeOf(battle);
  const plan = revealedPlan(battle, side);
  const disc = discOf(plan);
  const pieces = [disc, plan.companion].filter((id) => id !== null);
  if (!wonByTraitor(battle, side)) for (const id of pieces) setLeader(game, id, { foughtIn: battle.territory });
  if (!fallen.includes(side)) return [];
  // A companion outlives its leader, unless everything explodes.
  const dead = pieces.filter((id) => id === disc || by === 'explosion');
  return dead.map((id) => killLeader(game, id, ...deathOf(battle, side)));
}

export const decideBattle = step('battle.decide', (game) => {
  const battle = battleOf(game.public);
  const outcome = judge(battle);
  battle.outcome = outcome;
  const deaths = sidesOf(battle).flatMap((side) => settleLeaders(game, battle, side));
  log(game, 'battle.decided', ...verdict(battle), {
    ...(outcome.winner && { faction: outcome.winner }),
    data: { ...outcome },
  });
  const { winner, fallen } = outcome;
  const amount = sum(fallen.map((side) => strengthOf(revealedPlan(battle, side))));
  if (winner && amount > 0) {
    pay(game, 'bank', winner, amount);
    const text = `${The(winner)} gained ${amount} spice for the leaders killed.`;
    log(game, 'battle.leaderSpice', 'BATTLE-20', text, { faction: winner, data: { amount } });
  }
  return deaths;
});
