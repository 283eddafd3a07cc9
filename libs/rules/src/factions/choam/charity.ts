import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment, on, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { charityRate } from '../../phases/charity';
import { pay } from '../../table/spice';
import { seated } from '../seated';

const owner = 'choam';
const PER_FACTION = 2;

/** CHOAM-28 */
const power = advantage({
  id: 'choam.income',
  owner,
  label: 'CHOAM takes its income before charity',
  rule: 'CHOAM-3',
  lasts: 'phase',
  stake: 'spice in the income',
});

const incomeOf = (table: Table): number => PER_FACTION * table.order.length * charityRate(table);

const take = step('choam.takeIncome', (game) => {
  const amount = incomeOf(game.public);
  pay(game, 'bank', owner, amount);
  log(game, 'spice.income', 'CHOAM-3', `CHOAM took ${amount} spice from the bank, and pays this turn's charity.`, {
    faction: owner,
    data: { amount },
  });
  return [moment('charity.income', { faction: owner })];
});

/** CHOAM-3, CHOAM-4 */
export const charity: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    charityPayer: (usual, table, { faction }) => (faction === owner || isCancelled(table, power) ? usual : owner),
  },
  triggers: [
    on('charity.start', 'choam.income', ({ public: table }) => {
      const stake = incomeOf(table);
      return [stake > 0 && attempt(power, { text: `CHOAM is about to take ${stake} spice.`, stake }, [take()])];
    }),
  ],
};
