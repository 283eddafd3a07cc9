import type { FactionId, TerritoryId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { isShared, occupants, partnerIn } from '../../table/occupancy';
import { seated } from '../seated';

const owner = 'fremen';
const BARRED_FROM_TUEKS: FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

/** ECAZ-17: a partner may be there too, but only beside them. */
function isSafe(table: Table, id: TerritoryId): boolean {
  const guest = isShared(table, owner, id) && partnerIn(table, owner, id);
  return occupants(table, id).every((faction) => faction === owner || faction === guest);
}

/** FRE-6, RICH-4 */
function areSietchesSafe(table: Table): boolean {
  return (
    ['sietch-tabr', 'habbanya-sietch'].every((id) => isSafe(table, id)) &&
    !occupants(table, 'tueks-sietch').some((faction) => BARRED_FROM_TUEKS.includes(faction))
  );
}

/** WIN-5: ahead of the Guild with their sietches safe, and otherwise behind it. */
export const victory: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    specialVictories: (claims, table) => [
      ...claims,
      areSietchesSafe(table)
        ? { faction: owner, rank: 1, rule: 'FRE-6', how: 'by keeping the sietches safe to the end' }
        : { faction: owner, rank: 3, rule: 'WIN-5', how: 'because nobody took Arrakis in time' },
    ],
  },
};
