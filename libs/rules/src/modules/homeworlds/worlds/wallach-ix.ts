import type { Plugin } from '../../../kernel/plugins';
import { isHigh, isLow } from '../../../table/homeworlds';
import { isOccupying } from '../occupation';
import { withWorld } from './in-play';

const world = 'wallach-ix';

/** HOME-34, HOME-35 */
export const wallachIx: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    freeForces: (usual, table) => (isHigh(table, world) ? 2 : usual),
    mayUse: (usual, table, { power, against }) => {
      if (power === 'bene-gesserit.freeForce') return usual && !isLow(table, world);
      return usual && !(power === 'bene-gesserit.voice' && isOccupying(table, against, world));
    },
  },
};
