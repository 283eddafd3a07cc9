import type { Plugin } from '../../kernel/plugins';
import { homeworldBattles } from './battles';
import { ecazVictory } from './worlds/ecaz-victory';
import { occupiersIncome } from './income';
import { junctionOffer } from './worlds/junction-offer';
import { occupation } from './occupation';
import { salusaSecundus } from './worlds/salusa-secundus';
import { natives } from './natives';

export { homeworldRelief } from './relief';
export { homeworldShipping } from './shipping';

export const homeworlds: Plugin[] = [
  natives,
  occupation,
  occupiersIncome,
  homeworldBattles,
  ecazVictory,
  junctionOffer,
  salusaSecundus,
];
