import { leadersOf } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { certain, type Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { revivalTerms } from '../../phases/revival/terms';
import { seatedInAdvanced } from '../seated';

/** REVIVE-3, HARK-6: a hidden leader may be the one that opens the cycle, so the table has to allow for it. */
function mayHaveOpened(table: Table, faction: FactionId): boolean {
  const hidden = table.hiddenLeaders.filter(({ owner }) => owner === faction);
  const neverDied = leadersOf(faction).filter((id) => {
    const { heldBy, deaths } = certain(table.leaders[id], id);
    return heldBy === faction && deaths === 0;
  });
  return hidden.length > 0 && neverDied.length <= hidden.length;
}

export const hiddenDead: Plugin = {
  inPlay: seatedInAdvanced('harkonnen'),
  modifiers: {
    mayRevive: (usual, table, { faction }) =>
      usual || (mayHaveOpened(table, faction) && revivalTerms(table, faction).leaders > 0),
  },
};
