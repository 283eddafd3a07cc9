import { dealRow } from '../../../factions/ixians/sight';
import { standing } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { isHigh, isLow, occupierOf } from '../../../table/homeworlds';
import { reviveForces } from '../../../table/revive';
import { stackOf, TANKS } from '../../../table/stacks';
import { withWorld } from './in-play';

const world = 'ix';
const native = 'ixians';
const SUBOIDS_PER_CYBORG = 2;

/** HOME-36 */
const reviveSuboids = step<number>('ix.suboids', (game, cyborgs) => {
  const count = Math.min(SUBOIDS_PER_CYBORG * cyborgs, standing(game.public, native).tanks.normal);
  if (count === 0) return [];
  return reviveForces(game, native, { [TANKS]: stackOf(count) }, 'HOME-36', { words: 'for free, as Ix is high' });
});

export const ix: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    revivalSequel: (steps, table, { faction, forces, bought }) =>
      faction === native && isHigh(table, world) ? [...steps, reviveSuboids(Math.min(forces.elite, bought))] : steps,
    // HOME-37
    mayUse: (usual, table, { power }) => usual && !(power === 'ixians.relocation' && isLow(table, world)),
    rowDeal: (usual, table, { count }) => {
      const occupier = occupierOf(table, world);
      return occupier && count > 0 ? dealRow({ faction: occupier, count, rule: 'HOME-37' }) : usual;
    },
  },
};
