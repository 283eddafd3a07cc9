import { findFrame, type Battle, type FactionId, type Group, type Plan } from '@sietch/contracts';
import { frameOf } from '../../kernel/frames';
import { allyOf, certain, type Table } from '../../kernel/game';
import { forcesAt } from '../../table/occupancy';

export const battleOf = (table: Table): Battle => frameOf(table, 'battle');

export const sidesOf = ({ aggressor, defender }: Battle): FactionId[] => [aggressor, defender];

/** Whether a faction makes a plan in the current battle. The second member of a side does not. */
export const isSide = (table: Table, faction: FactionId): boolean => sidesOf(battleOf(table)).includes(faction);

/** Whether a battle is under way for which a faction has yet to seal its plan. */
export function isPlanning(table: Table, faction: FactionId): boolean {
  const battle = findFrame(table, 'battle');
  return !!battle && sidesOf(battle).includes(faction) && !battle.sealed.includes(faction);
}

export function opponentOf({ aggressor, defender }: Battle, side: FactionId): FactionId {
  return side === aggressor ? defender : aggressor;
}

export function revealedPlan(battle: Battle, side: FactionId): Plan {
  return certain(battle.plans?.[side], `revealed plan of ${side}`);
}

/** The factions that fight as a side, its lead first. */
export function membersOf({ joint }: Battle, side: FactionId): FactionId[] {
  return joint?.lead === side ? [side, joint.second] : [side];
}

/** The side in which a faction fights, if it does. */
export function sideWith(battle: Battle, faction: FactionId): FactionId | undefined {
  return sidesOf(battle).find((side) => membersOf(battle, side).includes(faction));
}

/** The member whose forces a side dials. */
export function dialedMember({ joint }: Battle, side: FactionId): FactionId {
  return joint?.lead === side ? joint.dialed : side;
}

/** The side that dials a faction's forces, if any does. */
export function sideDialing(battle: Battle, faction: FactionId): FactionId | undefined {
  return sidesOf(battle).find((side) => dialedMember(battle, side) === faction);
}

/** What a side's other member adds to its dial. */
export const escortOf = ({ joint }: Battle, side: FactionId): number => (joint?.lead === side ? joint.escort : 0);

/** The members whose forces count for a side. */
export function fightersOf(battle: Battle, side: FactionId): FactionId[] {
  return escortOf(battle, side) > 0 ? membersOf(battle, side) : [dialedMember(battle, side)];
}

/** A faction's own, without those of the other member of its side. */
export function forcesInBattle(table: Table, faction: FactionId): Group {
  return forcesAt(table, faction, battleOf(table).field);
}

/** The forces that a side dials from. */
export function forcesToDial(table: Table, side: FactionId): Group {
  return forcesInBattle(table, dialedMember(battleOf(table), side));
}

/** The side that a faction's battle advantage is used against: its own opponent, or its ally's. */
export function foeOf(table: Table, faction: FactionId): FactionId | undefined {
  const battle = battleOf(table);
  const side = sidesOf(battle).find((member) => member === faction || member === allyOf(table, faction));
  return side && opponentOf(battle, side);
}
