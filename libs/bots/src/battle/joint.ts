import type { FactionId, Stack } from '@sietch/contracts';
import {
  battleOf,
  countOf,
  dialedMember,
  escortOf,
  favouredBy,
  forcesInBattle,
  forcesToDial,
  forcesToPlanWith,
  homeAdvantage,
  membersOf,
  merged,
  sum,
  type Table,
} from '@sietch/rules';
import { likelyForces } from '../judgement/no-fields';
import type { Mind } from '../mind';

/** NOFIELD-9, ECAZ-9: the forces that a side's dial will come out of, once any token is revealed. */
export function likelyRanks(mind: Mind, side: FactionId): Stack {
  const { table, me, own } = mind;
  const dialed = dialedMember(battleOf(table), side);
  if (side === me && dialed === me) return forcesToPlanWith(table, own);
  return likelyForces(mind, dialed, merged(forcesToDial(table, side)));
}

/** All the forces of a side, of both its members. */
export function forcesOfSide(table: Table, side: FactionId): number {
  return sum(membersOf(battleOf(table), side).map((member) => countOf(forcesInBattle(table, member))));
}

/** ECAZ-10: the forces of a side that outlive its win, whatever it dials. */
export function rearguardOf(table: Table, side: FactionId): number {
  return forcesOfSide(table, side) - countOf(forcesToDial(table, side)) - escortOf(battleOf(table), side);
}

/** ECAZ-12, ECAZ-21: those of them that count as undialed. */
export function undialedRearguard(table: Table, side: FactionId): number {
  return escortOf(battleOf(table), side) > 0 ? rearguardOf(table, side) : 0;
}

/** ECAZ-9, HOME-16: how far a side is ahead before anything is dialed. */
export function headStart(table: Table, side: FactionId, foe: FactionId): number {
  const startOf = (faction: FactionId): number => escortOf(battleOf(table), faction) + homeAdvantage(table, faction);
  return startOf(side) - startOf(foe);
}

/** BATTLE-19, or the card of Habbanya Sietch. */
export const tieWinner = (table: Table): FactionId => favouredBy(table, 'habbanya-sietch') ?? battleOf(table).aggressor;
