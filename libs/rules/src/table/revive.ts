import type { FactionId, Group, LeaderId, LeaderState, Stack, Step } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { choice, offer, type Offer } from '../kernel/forms';
import { behindShield, standing, type Game, type Table } from '../kernel/game';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { step, type Next } from '../kernel/steps';
import { transfer } from './forces';
import { deadLeaders, leadersKnownTo, setLeader, type Leaders } from './leaders';
import type { Payment } from './payments';
import { countOf, forcesField, groupOf, merged, RESERVES, TANKS } from './stacks';
import { forcesInWords, leaderName, leaderOption, The } from './words';

/** Each revival of forces this turn, by any means. */
export const revived = effect<Stack>('revived', 'turn');

export function revivableForces(table: Table, faction: FactionId): Group {
  return { [TANKS]: modify(table, 'revivable', standing(table, faction).tanks, { faction }) };
}

/** The dead that a faction may bring back by a power that ignores the cycle, going by what somebody knows of them. */
export function claimedDead(table: Table, leaders: Leaders, faction: FactionId): LeaderId[] {
  return modify(table, 'claimedDead', deadLeaders(leaders, faction), { faction });
}

/** ADV-15: those of some dead forces that a faction may revive if it is held to one elite a turn. */
export function withOneElite(table: Table, faction: FactionId, { normal, elite }: Stack): Stack {
  return { normal, elite: revived.values(table, faction).some((stack) => stack.elite > 0) ? 0 : Math.min(elite, 1) };
}

/** Whether the table can see anything of a faction's in the tanks. */
export function hasAnythingToRevive(table: Table, faction: FactionId): boolean {
  return (
    countOf(revivableForces(table, faction)) > 0 ||
    hasDeadLeader(table, faction) ||
    claimedDead(table, table.leaders, faction).length > 0
  );
}

/** Of its own, which a freelance is not. */
export function hasDeadLeader(table: Table, faction: FactionId): boolean {
  return (
    deadLeaders(table.leaders, faction).length > 0 ||
    table.hiddenLeaders.some(({ heldBy, alive }) => heldBy === faction && !alive)
  );
}

export interface Revived {
  faction: FactionId;
  forces: Stack;
  /** How many of them are among the faction's free revivals. */
  free: number;
  /** How many of them it pays for with its own spice. */
  bought: number;
}

/** What the table is told of a revival's price. */
export interface Bill {
  /** Ends the sentence: "for 4 spice". */
  words: string;
  payment?: Payment;
}

const FREE: Bill = { words: 'for free' };

/** The steps that it returns must be scheduled. */
export function reviveForces(
  game: Game,
  faction: FactionId,
  forces: Group,
  rule: string,
  { words, ...paid }: Bill,
  { free, bought }: Pick<Revived, 'free' | 'bought'> = { free: 0, bought: 0 },
): Step[] {
  const stack = merged(forces);
  const sequel = modify(game.public, 'revivalSequel', [], { faction, forces: stack, free, bought });
  transfer(game.public, faction, forces, RESERVES);
  revived.add(game.public, faction, stack);
  const text = `${The(faction)} revived ${forcesInWords(faction, stack)} ${words}.`;
  log(game, 'forces.revived', rule, text, { faction, data: { forces, ...paid } });
  return sequel;
}

/** What a revived leader comes back as. */
export interface Rebirth extends Pick<LeaderState, 'heldBy' | 'serves'> {
  /** For the log, where it is not simply its faction's leader again. */
  manner?: string;
}

/** The step that it returns must be scheduled. */
export function reviveLeader(
  game: Game,
  faction: FactionId,
  id: LeaderId,
  rule: string,
  { words, ...paid }: Bill,
): Step {
  const { manner, ...service } = modify(game.public, 'rebirth', { heldBy: faction }, { faction, leader: id });
  setLeader(game, id, { alive: true, foughtIn: null, ...service });
  const text = `${The(faction)} revived ${leaderName(id)} ${manner ? `${manner}, ` : ''}${words}.`;
  log(game, 'leader.revived', rule, text, { faction, data: { leader: id, ...paid } });
  return moment('leader.revived', { faction, leader: id });
}

const freeForces = step<{ faction: FactionId; forces: Group; rule: string }>(
  'revive.freeForces',
  (game, { faction, forces, rule }) => reviveForces(game, faction, forces, rule, FREE),
);

const freeLeader = step<{ faction: FactionId; leader: LeaderId; rule: string }>(
  'revive.freeLeader',
  (game, { faction, leader, rule }) => [reviveLeader(game, faction, leader, rule, FREE)],
);

interface FreeRevival {
  /** Begins the ids and labels of its offers. */
  id: string;
  name: string;
  ref: string;
  rule: string;
  mostForces: number;
  /** Pays for it, and schedules `revival`. `what` names those who come back. */
  spend: (revival: Step, what: string) => Next;
}

/** The offers of a power that revives some forces or any one leader, free and outside the usual limits. */
export function freeRevivalOffers(game: Game, faction: FactionId, power: FreeRevival): (Offer | false)[] {
  const { id, name, ref, rule, mostForces, spend } = power;
  const tanks = revivableForces(game.public, faction);
  const dead = claimedDead(game.public, leadersKnownTo(game.public, behindShield(game, faction)), faction);
  return [
    countOf(tanks) > 0 &&
      offer(
        { id: `${id}-forces`, label: `${name}: revive up to ${mostForces} forces for free`, ref },
        [forcesField(faction, tanks, 1, mostForces)],
        (answer) => {
          const forces = groupOf(answer.forces);
          return spend(freeForces({ faction, forces, rule }), forcesInWords(faction, merged(forces)));
        },
      ),
    dead.length > 0 &&
      offer(
        { id: `${id}-leader`, label: `${name}: revive a leader for free`, ref },
        [choice('leader', 'Leader', dead.map(leaderOption))],
        ({ leader }) => spend(freeLeader({ faction, leader, rule }), leaderName(leader)),
      ),
  ];
}
