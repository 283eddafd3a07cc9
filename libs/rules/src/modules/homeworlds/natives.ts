import { HOMEWORLDS } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { standing, type Game, type Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { homeworldsOf, stackAt } from '../../table/homeworlds';
import { stackOf } from '../../table/stacks';
import { switchedOn } from '../switched-on';

/** HOME-1, HOME-7 */
function layOut({ public: table }: Game): void {
  table.homeworlds = {};
  for (const { id, native, elite } of Object.values(HOMEWORLDS)) {
    if (!table.factions[native] || (elite && table.rules.mode !== 'advanced')) continue;
    const garrison = stackOf(0, standing(table, native).reserves.elite);
    table.homeworlds[id] = { occupier: null, ...(elite && { garrison }) };
  }
}

const invades = (table: Table, invader: FactionId, native: FactionId): boolean =>
  homeworldsOf(table, native).some(({ location }) => stackAt(table, invader, location));

export const natives: Plugin = {
  inPlay: switchedOn('homeworlds'),
  layOut,
  modifiers: {
    // HOME-13
    mayAlly: (usual, table, { pair: [one, other] }) =>
      usual && !invades(table, one, other) && !invades(table, other, one),
  },
};
