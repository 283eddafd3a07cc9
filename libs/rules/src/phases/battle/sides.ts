import type { Battle, FactionId, Group, Plan } from '@sietch/contracts';
import { frameOf } from '../../kernel/frames';
import { allyOf, certain, type Table } from '../../kernel/game';
import { forcesAt } from '../../table/occupancy';

export const battleOf = (table: Table): Battle => frameOf(table, 'battle');

export const sidesOf = ({ aggressor, defender }: Battle): FactionId[] => [aggressor, defender];

export function opponentOf({ aggressor, defender }: Battle, side: FactionId): FactionId {
  return side === aggressor ? defender : aggressor;
}

export function revealedPlan(battle: Battle, side: FactionId): Plan {
  return certain(battle.plans?.[side], `revealed plan of ${side}`);
}

export function forcesInBattle(table: Table, side: FactionId): Group {
  return forcesAt(table, side, battleOf(table).field);
}

/** The side that a faction's battle advantage is used against: its own opponent, or its ally's. */
export function foeOf(table: Table, faction: FactionId): FactionId | undefined {
  const battle = battleOf(table);
  const side = sidesOf(battle).find((member) => member === faction || member === allyOf(table, faction));
  return side && opponentOf(battle, side);
}
