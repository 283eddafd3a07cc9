import { DUKE_VIDAL } from '@sietch/catalog';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const pair = (): Scenario =>
  lastTurn('ecaz', 'fremen', 'emperor', 'moritani')
    .allies('ecaz', 'fremen')
    .faction('ecaz', { spice: 6, hand: ['karama'] })
    .faction('emperor', { spice: 4, hand: ['karama'] });

const siege = (): Scenario => pair().forces('carthag', { ecaz: 5, fremen: [2, 1], emperor: [3, 2] });

const lot = (): TestTable => pair().forces('oh-gap:10', { ecaz: 1, fremen: 2 }).spice('oh-gap:10', 5).at('collection');

const twoSieges = (): Scenario =>
  pair().forces('carthag', { moritani: 2, emperor: 1 }).forces('sietch-tabr', { moritani: 2, emperor: 1 });

function unarmed(): TestTable {
  const { ecaz, emperor } = siege().vidal('ecaz').orders('ecaz', 'ecaz.special', 'ask').at('battle').seats;
  ecaz.namesLead('ecaz').plans({ leader: DUKE_VIDAL });
  return emperor.plans({ leader: 'caid' }).table;
}

export const positions: Positions = {
  'a loyal leader': () => scenario({ mode: 'advanced', turn: 9, factions: ['ecaz', 'guild'] }).at('setup'),
  'a lead to name': () => siege().at('battle'),
  'a joint dial to stop': () =>
    siege().orders('emperor', 'ecaz.occupy', 'ask').at('battle').seats.ecaz.namesLead('ecaz').table,
  'Duke Vidal unarmed': unarmed,
  'a lot to split': lot,
  'a split to answer': () => lot().seats.ecaz.answers('ecaz.split', { share: 4 }).table,
  'shared income': () =>
    pair().forces('carthag', { ecaz: 1, fremen: 1 }).orders('emperor', 'ecaz.income', 'ask').at('collection'),
  'Duke Vidal to take': () => twoSieges().orders('emperor', 'moritani.vidal', 'ask').at('shipment').playUntil('window'),
  'Duke Vidal unused': () =>
    scenario({ mode: 'advanced', turn: 9 })
      .forces('carthag', { moritani: 2, emperor: 1 })
      .forces('sietch-tabr', { moritani: 2, emperor: 1 })
      .at('shipment')
      .playUntil('storm'),
};
