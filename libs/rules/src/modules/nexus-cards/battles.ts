import type { Reaction } from '../../kernel/windows';
import { forcesInBattle, isSide } from '../../phases/battle/sides';
import { countOf } from '../../table/stacks';

/** The stake of a battle card's window: what the seat stands to lose. */
export const FORCES_AT_STAKE: Reaction['stake'] = {
  label: 'of your forces in the battle',
  of: (table, faction) => (isSide(table, faction) ? countOf(forcesInBattle(table, faction)) : 0),
};
