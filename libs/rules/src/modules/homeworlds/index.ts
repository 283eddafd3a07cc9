import type { Plugin } from '../../kernel/plugins';
import { homeworldBattles } from './battles';
import { ecazVictory } from './ecaz-victory';
import { occupiersIncome } from './income';
import { junctionOffer } from './junction-offer';
import { occupation } from './occupation';
import { salusaSecundus } from './salusa-secundus';
import { worlds } from './worlds';

export { homeworldRelief } from './relief';
export { homeworldShipping } from './shipping';

export const homeworlds: Plugin[] = [
  worlds,
  occupation,
  occupiersIncome,
  homeworldBattles,
  ecazVictory,
  junctionOffer,
  salusaSecundus,
];
