import { CARDS, explodes, leader } from '@sietch/catalog';
import { type Battle, type CardId, type FactionId, sumOfTerms, type Term } from '@sietch/contracts';
import { copyOf, extended } from '../../kernel/copies';
import { certain, type Game, type Table } from '../../kernel/game';
import { distinct, sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { step, type Steps } from '../../kernel/steps';
import { killLeader, setLeader } from '../../table/leaders';
import { pay } from '../../table/spice';
import { inPlace } from '../../table/stacks';
import { cardName, halves, leaderName, territoryName, the, The } from '../../table/words';
import { discOf, strengthOf } from './arms';
import type { Slots } from './plans';
import { battleOf, escortOf, fightersOf, opponentOf, revealedPlan, sidesOf } from './sides';

export type Outcome = NonNullable<Battle['outcome']>;

export const outcomeOf = (battle: Battle): Outcome => certain(battle.outcome, 'outcome of the battle');

/** BATTLE-13: a side that won by its own call loses nothing at all. */
export function wonByTraitor(battle: Battle, side: FactionId): boolean {
  const { by, winner } = outcomeOf(battle);
  return by === 'traitor' && winner === side;
}

export function slotsInEffect(table: Table, faction: FactionId): Slots {
  const { weapon, defense } = revealedPlan(battleOf(table), faction);
  return modify(table, 'slotsInEffect', { weapon, defense }, { faction });
}

export function sidesWielding(table: Table, weapon: CardId): FactionId[] {
  return sidesOf(battleOf(table)).filter((side) => slotsInEffect(table, side).weapon === weapon);
}

/** IXCARD-5, RICHCARD-5: the aggressor chooses first, but a copy chooses before what it copies. */
export function weaponChoices(table: Table): Steps {
  const battle = battleOf(table);
  const isCopy = (side: FactionId): number =>
    Number(slotsInEffect(table, side).weapon !== revealedPlan(battle, side).weapon);
  return sidesOf(battle)
    .sort((a, b) => isCopy(b) - isCopy(a))
    .map((faction) => {
      const { weapon } = slotsInEffect(table, faction);
      return weapon && modify(table, 'weaponChoice', null, { faction, weapon });
    });
}

export function leaderStrength(table: Table, faction: FactionId): number {
  return modify(table, 'leaderStrength', strengthOf(revealedPlan(battleOf(table), faction)), { faction });
}

/** BATTLE-18 */
export function killedBy(table: Table, faction: FactionId): CardId | null {
  const battle = battleOf(table);
  if (!revealedPlan(battle, faction).leader) return null;
  const { weapon } = slotsInEffect(table, opponentOf(battle, faction));
  const { defense } = slotsInEffect(table, faction);
  const stopped = modify(table, 'protection', defense ? CARDS[defense].attacks : [], { faction });
  const strikes = weapon && CARDS[weapon].attacks.some((attack) => !stopped.includes(attack));
  return modify(table, 'killedBy', strikes ? weapon : null, { faction });
}

/** A sum with one more line, unless that is 0. */
export const plus = (terms: Term[], label: string, amount: number): Term[] =>
  amount === 0 ? terms : [...terms, { label, amount }];

export function dialTerms(table: Table, faction: FactionId): Term[] {
  const battle = battleOf(table);
  const dial: Term = { label: 'Dial', amount: revealedPlan(battle, faction).dial, by: 'dial' };
  const escorted = battle.joint && fightersOf(battle, faction).find((member) => member !== battle.joint?.dialed);
  const terms = escorted ? plus([dial], `Forces of ${the(escorted)}`, escortOf(battle, faction)) : [dial];
  return modify(table, 'dial', terms, { faction });
}

export const dialOf = (table: Table, faction: FactionId): number => sumOfTerms(dialTerms(table, faction));

function leaderTerms(table: Table, faction: FactionId): Term[] {
  const { leader: id, companion } = revealedPlan(battleOf(table), faction);
  const term = (piece: string, amount: number): Term => ({ label: leaderName(piece), amount, by: 'leader' });
  return [
    ...(id ? [term(id, leaderStrength(table, faction))] : []),
    ...(companion ? [term(companion, leader(companion).strength)] : []),
  ];
}

/** BATTLE-19 */
export function totalTerms(table: Table, faction: FactionId, fallen: boolean): Term[] {
  const led = fallen ? [] : leaderTerms(table, faction);
  return modify(table, 'total', [...dialTerms(table, faction), ...led], { faction, fallen });
}

/** BATTLE-17 */
function hasExploded(table: Table): boolean {
  const { aggressor, defender } = battleOf(table);
  return explodes(slotsInEffect(table, aggressor), slotsInEffect(table, defender));
}

/** What the revealed plans of the current battle and its traitor calls come to. */
export function judge(table: Table): Outcome {
  const battle = battleOf(table);
  const sides = sidesOf(battle);
  const [caller, secondCaller] = distinct(battle.traitorCalls.map(({ side }) => side));
  if (secondCaller) return { by: 'traitors', winner: null, totals: {}, fallen: sides };
  if (caller) return { by: 'traitor', winner: caller, totals: {}, fallen: [opponentOf(battle, caller)] };
  if (hasExploded(table)) {
    return {
      by: 'explosion',
      winner: null,
      totals: {},
      fallen: sides.filter((side) => revealedPlan(battle, side).leader),
    };
  }
  const fallen = sides.filter((side) => killedBy(table, side));
  const total = (side: FactionId): number => sumOfTerms(totalTerms(table, side, fallen.includes(side)));
  const favoured = modify(table, 'tieWinner', battle.aggressor, null);
  const other = opponentOf(battle, favoured);
  const winner = total(favoured) >= total(other) ? favoured : other;
  return { by: 'totals', winner, totals: Object.fromEntries(sides.map((side) => [side, total(side)])), fallen };
}

function verdict(battle: Battle): [rule: string, text: string] {
  const { by, winner, totals } = outcomeOf(battle);
  const where = territoryName(battle.territory);
  if (by === 'explosion') return ['BATTLE-17', `A Lasgun met a Shield, and ${where} exploded. Nobody won.`];
  if (!winner) return ['BATTLE-15', `Both leaders were traitors, so nobody won ${inPlace(battle.territory)}.`];
  const loser = opponentOf(battle, winner);
  if (by === 'traitor')
    return ['BATTLE-13', `${The(winner)} beat ${the(loser)} ${inPlace(battle.territory)} by treachery.`];
  const [won, lost] = [totals[winner] ?? 0, totals[loser] ?? 0];
  const score = `${halves(won)} to ${halves(lost)}${won === lost ? `, as a tie goes to ${winner === battle.aggressor ? 'the aggressor' : 'them here'}` : ''}`;
  return ['BATTLE-19', `${The(winner)} beat ${the(loser)} ${inPlace(battle.territory)}, ${score}.`];
}

function deathOf(table: Table, side: FactionId): [rule: string, how: string] {
  const { by } = outcomeOf(battleOf(table));
  if (by === 'explosion') return ['BATTLE-17', 'died in the explosion'];
  if (by !== 'totals') return [by === 'traitors' ? 'BATTLE-15' : 'BATTLE-14', "died a traitor's death"];
  const weapon = certain(killedBy(table, side), 'weapon');
  return ['BATTLE-18', `was killed by ${cardName(weapon)}`];
}

function settleLeaders(game: Game, battle: Battle, side: FactionId): Steps {
  const { by, fallen } = outcomeOf(battle);
  const plan = revealedPlan(battle, side);
  const disc = discOf(plan);
  const pieces = [disc, plan.companion].filter((id) => id !== null);
  if (!wonByTraitor(battle, side)) for (const id of pieces) setLeader(game, id, { foughtIn: battle.territory });
  if (!fallen.includes(side)) return [];
  if (!disc) {
    const [rule, how] = deathOf(game.public, side);
    log(game, 'battle.heroKilled', rule, `The Cheap Hero of ${the(side)} ${how}.`, { faction: side });
  }
  // A companion outlives its leader, unless everything explodes.
  const dead = pieces.filter((id) => id === disc || by === 'explosion');
  return dead.map((id) => killLeader(game, id, ...deathOf(game.public, side)));
}

const announceOutcome = step('battle.announceOutcome', (game) => {
  const battle = battleOf(game.public);
  const outcome = outcomeOf(battle);
  const deaths = sidesOf(battle).flatMap((side) => settleLeaders(game, battle, side));
  log(game, 'battle.decided', ...verdict(battle), {
    ...(outcome.winner && { faction: outcome.winner }),
    data: extended(outcome, { battle: copyOf(battle) }),
  });
  const { winner, fallen } = outcome;
  const worth = sum(fallen.map((side) => leaderStrength(game.public, side)));
  const amount = modify(game.public, 'leaderSpice', worth, null);
  if (winner && amount > 0) {
    pay(game, 'bank', winner, amount);
    const text = `${The(winner)} gained ${amount} spice for the leaders killed.`;
    log(game, 'battle.leaderSpice', 'BATTLE-20', text, { faction: winner, data: { amount } });
  }
  return deaths;
});

function accountsOf(table: Table): Battle['accounts'] {
  return Object.fromEntries(
    sidesOf(battleOf(table)).map((side) => {
      const weapon = killedBy(table, side);
      return [side, { terms: totalTerms(table, side, weapon !== null), killedBy: weapon }];
    }),
  );
}

export const decideBattle = step('battle.decide', ({ public: table }) => {
  const battle = battleOf(table);
  battle.outcome = judge(table);
  if (battle.outcome.by === 'totals') battle.accounts = accountsOf(table);
  return [moment('battle.judged'), announceOutcome()];
});
