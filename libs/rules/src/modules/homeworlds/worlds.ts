import { HOMEWORLDS } from '@sietch/catalog';
import { standing, type Game } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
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

export const worlds: Plugin = { inPlay: switchedOn('homeworlds'), layOut };
