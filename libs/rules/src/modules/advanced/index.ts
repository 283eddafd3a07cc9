import { FACTIONS } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { occupants } from '../../table/occupancy';
import { revived } from '../../table/revive';
import { pay } from '../../table/spice';
import { territoryName, The } from '../../table/words';

const INCOME: Record<TerritoryId, number> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };

/** ADV-8, ADV-9 */
function payIncome(game: Game): void {
  for (const [territory, amount] of Object.entries(INCOME)) {
    for (const faction of occupants(game.public, territory)) {
      pay(game, 'bank', faction, amount);
      const text = `${The(faction)} gained ${amount} spice from ${territoryName(territory)}.`;
      log(game, 'spice.income', 'ADV-8', text, { faction, data: { territory, amount } });
    }
  }
}

/** What the Advanced game changes for everyone. Each faction's part is in its own folder. */
export const advanced: Plugin = {
  inPlay: (table) => table.rules.mode === 'advanced',
  modifiers: {
    // ADV-4
    spicePiles: () => 2,
    // ADV-10
    worth: () => ({ alone: 0.5, supported: 1 }),
    // ADV-14
    eliteForces: (_none, _table, { faction }) => FACTIONS[faction].elite?.count ?? 0,
    // ADV-15
    revivable: ({ normal, elite }, table, { faction }) => ({
      normal,
      elite: revived.values(table, faction).some((stack) => stack.elite > 0) ? 0 : Math.min(elite, 1),
    }),
  },
  triggers: [on('collection.end', 'advanced.income', payIncome)],
};
