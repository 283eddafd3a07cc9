import { location, territory } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { frameOf } from '../../kernel/frames';
import { sideOf, standing, type Game, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { moment, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { stormPath, stormWindow } from '../../phases/storm';
import { announcePlay, takeFromHand } from '../../table/cards';
import { killAll } from '../../table/forces';
import { areAdvisors, fieldsOf, forcesAt } from '../../table/occupancy';
import { countOf } from '../../table/stacks';

const WALL = territory('shield-wall').locations;

const isWallDown = (table: Table): boolean => table.treachery.removed.includes('family-atomics');
const touchesWall = (id: LocationId): boolean => location(id).neighbours.some((next) => WALL.includes(next));

/** CARD-11 */
function isByTheWall(table: Table, faction: FactionId): boolean {
  return Object.keys(standing(table, faction).forces).some((id) => {
    const where = location(id).territory.id;
    if (areAdvisors(table, faction, where)) return false;
    return touchesWall(id) || fieldsOf(table, where).some((field) => field.includes(id) && field.some(touchesWall));
  });
}

/** How many more forces the other sides would lose this turn than the player's own. */
function netLosses(table: Table, player: FactionId): number {
  const exposed = stormPath(table, frameOf(table, 'storm').distance).filter((id) => location(id).territory.sheltered);
  return sum(
    table.order.map(
      (faction) =>
        countOf(forcesAt(table, faction, [...WALL, ...exposed])) * (sideOf(table, player).includes(faction) ? -1 : 1),
    ),
  );
}

/** CARD-12 */
function detonate(game: Game, faction: FactionId): Next {
  const purpose = 'and destroyed the Shield Wall: Arrakeen, Carthag and the Imperial Basin are open to the storm';
  announcePlay(game, faction, 'family-atomics', 'CARD-12', purpose);
  takeFromHand(game, faction, 'family-atomics');
  game.public.treachery.removed.push('family-atomics');
  killAll(game, WALL, { words: 'to Family Atomics', rule: 'CARD-12' });
  return [moment('board.settled')];
}

export const familyAtomics: Plugin = {
  inPlay: () => true,
  modifiers: {
    exposedToStorm: (exposed, table, context) =>
      exposed || (location(context.location).territory.sheltered && isWallDown(table)),
  },
  reactions: [
    {
      id: 'family-atomics',
      label: 'destroy the Shield Wall',
      fits: (kind) => kind === stormWindow,
      cards: () => ['family-atomics'],
      eligible: (table, faction) => !isWallDown(table) && isByTheWall(table, faction),
      stake: { label: 'more enemy forces killed than your own', of: netLosses },
      play: detonate,
    },
  ],
};
