import { SHIELDS } from '@sietch/catalog';
import type { Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../../modules/switched-on';
import { dialTerms, outcomeOf, sidesWielding, slotsInEffect } from '../../phases/battle/outcome';
import { battleOf } from '../../phases/battle/sides';
import { spentAfterUse } from '../spent-after-use';

const STRIKE = 'artillery-strike';

const isFired = (table: Table): boolean => sidesWielding(table, STRIKE).length > 0;

/** IXCARD-2, IXCARD-6 */
export const artilleryStrike: Plugin = {
  inPlay: switchedOn('ix-cards', 'choam-cards'),
  modifiers: {
    killedBy: (weapon, table, { faction }) => {
      const { defense } = slotsInEffect(table, faction);
      return weapon ?? (isFired(table) && !(defense && SHIELDS.includes(defense)) ? STRIKE : null);
    },
    total: (total, table, { faction }) => (isFired(table) ? dialTerms(table, faction) : total),
    // IXCARD-7: a traitor call overrides it.
    leaderSpice: (spice, table) => (isFired(table) && outcomeOf(battleOf(table)).by === 'totals' ? 0 : spice),
    keepableCards: spentAfterUse(STRIKE),
  },
};
