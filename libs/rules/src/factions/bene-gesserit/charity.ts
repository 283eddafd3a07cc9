import { advantage, attempt } from '../../kernel/attempt';
import { on, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { CHARITY, charityRate, giveCharity } from '../../phases/charity';
import { seatedInAdvanced } from '../seated';

const owner = 'bene-gesserit';

const power = advantage({
  id: 'bene-gesserit.charity',
  owner,
  label: 'The Bene Gesserit take charity whatever they hold',
  rule: 'BG-8',
  lasts: null,
});

const take = step('bene-gesserit.takeCharity', (game) => giveCharity(game, owner, CHARITY, 'BG-8'));

/** BG-8 */
export const charity: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  triggers: [
    on('charity.start', 'bene-gesserit.charity', ({ public: table }) => {
      const amount = CHARITY * charityRate(table);
      const text = `The Bene Gesserit are about to take ${amount} spice of charity.`;
      return [amount > 0 && attempt(power, { text }, [take()])];
    }),
  ],
};
