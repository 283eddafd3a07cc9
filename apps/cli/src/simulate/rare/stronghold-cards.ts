import type { TerritoryId } from '@sietch/contracts';
import { scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const wonIn = (place: TerritoryId) => (): TestTable =>
  scenario({ mode: 'advanced', turn: 10, modules: ['stronghold-cards'] })
    .faction('emperor', { spice: 1, hand: ['kulon'] })
    .strongholdCards({ [place]: 'emperor' })
    .forces(place, { emperor: 3, guild: 1 })
    .at('battle')
    .fights({ emperor: { leader: 'caid', dial: 1, support: 1, weapon: 'kulon' }, guild: { leader: 'guild-rep' } });

export const positions: Positions = {
  'a card copied inside the mobile stronghold': () =>
    scenario({ mode: 'advanced', turn: 10, modules: ['stronghold-cards'] })
      .strongholdCards({ 'hidden-mobile-stronghold': 'ixians', carthag: 'ixians' })
      .forces('hidden-mobile-stronghold', { ixians: 2, guild: 2 })
      .at('battle'),
  'support that the Bank pays': wonIn('arrakeen'),
  'a worthless card that earns spice': wonIn('tueks-sietch'),
};
