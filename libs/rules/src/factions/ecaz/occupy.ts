import type { TerritoryId } from '@sietch/contracts';
import { sideOf, type Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { isShared, strongholdsOf } from '../../table/occupancy';
import { isHomeworld } from '../../table/stacks';
import { inWords, territoryName } from '../../table/words';
import { seated } from '../seated';

const owner = 'ecaz';

/** ECAZ-16 */
export const SHARED_TO_WIN = 3;

/** The strongholds that the pair controls with fighters of both. */
function sharedStrongholds(table: Table): TerritoryId[] {
  return strongholdsOf(table, sideOf(table, owner)).filter((id) => isShared(table, owner, id));
}

export const occupy: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    // ECAZ-4
    sharesWithAlly: (usual, table, { faction, territory }) =>
      usual || (sideOf(table, owner).includes(faction) && !isHomeworld(territory)),
    // ECAZ-15
    strongholdCardHolder: (usual, table, { stronghold }) =>
      sharedStrongholds(table).includes(stronghold) ? owner : usual,
    victoryPaths: (paths, table, { side }) => {
      if (side.length < 2 || !side.includes(owner)) return paths;
      const held = sharedStrongholds(table).map(territoryName);
      return [...paths, { rule: 'ECAZ-16', counts: 'shared strongholds', held, needed: SHARED_TO_WIN }];
    },
    sideVictory: (usual, table, { side }) => {
      const held = side.includes(owner) ? sharedStrongholds(table) : [];
      if (usual || held.length < SHARED_TO_WIN) return usual;
      const how = `by holding ${inWords(held.map(territoryName))} together`;
      return { winners: side, by: 'strongholds', rule: 'ECAZ-16', how };
    },
  },
};
