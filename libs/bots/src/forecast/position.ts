import { isWorthless, leader } from '@sietch/catalog';
import { findFrame, PHASES, type FactionId, type LeaderId, type PrivateState, type Stack } from '@sietch/contracts';
import { certain, extraStrongholds, leadersKnownTo, standing, type Table } from '@sietch/rules';
import { handOdds, knownHand, unplacedCards, type HandOdds } from '../beliefs/hands';
import { traitorChances } from '../beliefs/traitors';
import { armamentOf, type Armament } from '../judgement/matchup';
import { likelyForces } from '../judgement/no-fields';
import { dialerOf, spiceOf, type Dialer } from '../judgement/strength';
import type { Mind, Sight } from '../mind';
import { remembering } from '../remembering';
import { Terrain, type Ground } from './terrain';

export interface Camp {
  ground: Ground;
  normal: number;
  elite: number;
  advisors: boolean;
}

/** Each entry but the size is a chance of holding such a card. */
export interface Hand extends Armament {
  size: number;
  karama: number;
  ghola: number;
  worthless: number;
}

export interface Commander {
  id: LeaderId;
  strength: number;
  /** It has yet to fight this turn. */
  fresh: boolean;
}

/** One faction, with its secrets as they are known or believed. */
export interface Seat {
  faction: FactionId;
  ally: FactionId | null;
  /** Its turn to ship and move is still to come. */
  toAct: boolean;
  reserves: Stack;
  tanks: Stack;
  camps: readonly Camp[];
  spice: number;
  hand: Hand;
  /** The living, the best first. */
  leaders: readonly Commander[];
  /** The chance that it can call each leader a traitor. */
  betrays: (id: LeaderId) => number;
  dial: Dialer;
  /** What counts as a stronghold for it without being one. */
  extras: number;
}

/** A game as far as its outcome is forecast. It is never changed: `changes.ts` makes others from it. */
export interface Position {
  /** For what no plan changes, such as the turn and the rules. */
  table: Table;
  terrain: Terrain;
  /** The auction and the revivals are still to come. */
  preparing: boolean;
  /** In storm order. */
  seats: readonly Seat[];
}

export function handOf(odds: HandOdds, size: number): Hand {
  const { weapons, defenses } = armamentOf(odds);
  const [karama, ghola] = [odds((card) => card === 'karama'), odds((card) => card === 'tleilaxu-ghola')];
  return { weapons, defenses, size, karama, ghola, worthless: odds(isWorthless) };
}

function leadersOf({ table, own }: Sight, faction: FactionId): Commander[] {
  const known = leadersKnownTo(table, own);
  const leaders: Commander[] = [];
  for (const id of Object.keys(known)) {
    const state = known[id];
    if (!state?.alive || state.heldBy !== faction || leader(id).role === 'companion') continue;
    leaders.push({ id, strength: leader(id).strength, fresh: !state.foughtIn });
  }
  return leaders.sort((a, b) => b.strength - a.strength);
}

const isBefore = ({ phase }: Table, later: Table['phase']): boolean => PHASES.indexOf(phase) < PHASES.indexOf(later);

type Secrets = Pick<Seat, 'spice' | 'betrays'> & { holds: HandOdds };

function seatOf(sight: Sight, terrain: Terrain, faction: FactionId, { spice, holds, betrays }: Secrets): Seat {
  const { table } = sight;
  const { ally, reserves, tanks, forces, abroad, advisors, handSize } = standing(table, faction);
  const camps = Object.entries({ ...forces, ...abroad }).map(([id, stack]): Camp => {
    const [ground, { normal, elite }] = [terrain.ground(id), likelyForces(sight, faction, stack)];
    return { ground, normal, elite, advisors: advisors.includes(ground.place.territory.id) };
  });
  return {
    faction,
    ally,
    toAct: findFrame(table, 'turn-order')?.waiting.includes(faction) ?? isBefore(table, 'battle'),
    reserves,
    tanks,
    camps,
    spice,
    hand: handOf(holds, handSize),
    leaders: leadersOf(sight, faction),
    betrays,
    dial: dialerOf(sight, faction, faction),
    extras: extraStrongholds(table, faction).length,
  };
}

function secretsOf({ spice, hand, traitors }: PrivateState): Secrets {
  return { spice, holds: knownHand(hand), betrays: (id) => Number(traitors.includes(id)) };
}

function positionOf(sight: Sight, seatFor: (terrain: Terrain, faction: FactionId) => Seat): Position {
  const { table } = sight;
  const terrain = new Terrain(sight);
  const seats = table.order.map((faction) => seatFor(terrain, faction));
  return { table, terrain, preparing: isBefore(table, 'revival'), seats };
}

/** The position as a bot believes it to be. */
export function positionSeenBy(mind: Mind): Position {
  const unplaced = unplacedCards(mind);
  const beliefsOf = (faction: FactionId): Secrets => ({
    spice: spiceOf(mind, faction),
    holds: handOdds(mind, faction, unplaced),
    betrays: remembering(traitorChances(mind, faction)),
  });
  return positionOf(mind, (terrain, faction) =>
    seatOf(mind, terrain, faction, faction === mind.me ? secretsOf(mind.own) : beliefsOf(faction)),
  );
}

/** The position with every shield lowered, for a game that is imagined or studied. */
export function openPosition(table: Table, shields: Partial<Record<FactionId, PrivateState>>): Position {
  const sightOf = (faction: FactionId): Sight => ({ table, own: certain(shields[faction], faction) });
  // FRE-9: they know the next storm.
  const seer = table.factions.fremen ? 'fremen' : certain(table.order[0], 'faction');
  return positionOf(sightOf(seer), (terrain, faction) =>
    seatOf(sightOf(faction), terrain, faction, secretsOf(sightOf(faction).own)),
  );
}
