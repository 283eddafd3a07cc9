import { scenario } from '@sietch/rules/testing';
import type { Positions } from '../positions';

export const positions: Positions = {
  'a revealed Poison Tooth': () => {
    const table = scenario({ turn: 10, modules: ['choam-cards'] })
      .faction('guild', { hand: ['poison-tooth'] })
      .forces('arsunt', { guild: 1, emperor: 1 })
      .at('battle');
    table.seats.guild.plans({ leader: 'esmar-tuek', weapon: 'poison-tooth' });
    return table.seats.emperor.plans({ leader: 'caid' }).table;
  },
};
