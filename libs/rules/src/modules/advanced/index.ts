import { FACTIONS } from '@sietch/catalog';
import { on, type Plugin } from '../../kernel/plugins';
import { withOneElite } from '../../table/revive';
import { strongholdIncomes } from './income';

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
    revivable: (dead, table, { faction }) => withOneElite(table, faction, dead),
  },
  triggers: [on('collection.income', 'advanced.income', ({ public: table }) => strongholdIncomes(table))],
};
