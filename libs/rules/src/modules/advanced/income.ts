import type { FactionId, TerritoryId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify } from '../../kernel/plugins';
import { step, type Steps } from '../../kernel/steps';
import { payIncome } from '../../table/income';
import { occupies } from '../../table/occupancy';
import { territoryName, The } from '../../table/words';

const INCOME: Record<TerritoryId, number> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };

export const incomeFrom = (territories: TerritoryId[]): number => sum(territories.map((id) => INCOME[id] ?? 0));

export const payStrongholdIncome = step<{ faction: FactionId; territories: TerritoryId[] }>(
  'advanced.payIncome',
  (game, { faction, territories }) => {
    for (const territory of territories) {
      const amount = incomeFrom([territory]);
      payIncome(game, 'bank', faction, amount);
      const text = `${The(faction)} gained ${amount} spice from ${territoryName(territory)}.`;
      log(game, 'spice.income', 'ADV-8', text, { faction, data: { territory, amount } });
    }
  },
);

/** ADV-8, ADV-9 */
export function strongholdIncomes(table: Table): Steps {
  return table.order.map((faction) => {
    const due = { faction, territories: Object.keys(INCOME).filter((id) => occupies(table, faction, id)) };
    return due.territories.length > 0 && modify(table, 'strongholdIncome', payStrongholdIncome(due), due);
  });
}
