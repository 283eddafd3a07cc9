import { ZOAL } from '@sietch/catalog';
import type { Plugin } from '../../kernel/plugins';
import { strengthOf } from '../../phases/battle/arms';
import { battleOf, opponentOf, revealedPlan } from '../../phases/battle/sides';
import { seated } from '../seated';

/** TLX-10. It holds for whoever plays him, a captor included. */
export const zoal: Plugin = {
  inPlay: seated('tleilaxu'),
  modifiers: {
    leaderStrength: (usual, table, { faction }) => {
      const battle = battleOf(table);
      const isZoal = revealedPlan(battle, faction).leader === ZOAL;
      return isZoal ? strengthOf(revealedPlan(battle, opponentOf(battle, faction))) : usual;
    },
  },
};
