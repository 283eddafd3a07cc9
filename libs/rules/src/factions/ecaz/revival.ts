import { distinct } from '../../kernel/lists';
import type { Plugin } from '../../kernel/plugins';
import { leadersDue, revivalTerms } from '../../phases/revival/terms';
import { vidalOf } from '../duke-vidal/control';
import { seated } from '../seated';

const owner = 'ecaz';

/** ECAZ-2 */
export const revival: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    revivableLeaders: (usual, table, { faction, leaders }) =>
      faction === owner && !vidalOf(table).alive ? distinct([...leadersDue(leaders, owner, 1), ...usual]) : usual,
    // HARK-6: with him dead, a hidden leader may be the one that opens the cycle.
    mayRevive: (usual, table, { faction }) =>
      usual ||
      (faction === owner &&
        !vidalOf(table).alive &&
        table.hiddenLeaders.some((hidden) => hidden.owner === owner) &&
        revivalTerms(table, owner).leaders > 0),
  },
};
