import type { FactionId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import type { Reaction } from '../../kernel/windows';
import { battleOf, forcesInBattle, sidesOf } from '../../phases/battle/sides';
import { countOf } from '../../table/stacks';

export const isInBattle = (table: Table, faction: FactionId): boolean => sidesOf(battleOf(table)).includes(faction);

/** The stake of a battle card's window: what the seat stands to lose. */
export const FORCES_AT_STAKE: Reaction['stake'] = {
  label: 'of your forces in the battle',
  of: (table, faction) => (isInBattle(table, faction) ? countOf(forcesInBattle(table, faction)) : 0),
};
