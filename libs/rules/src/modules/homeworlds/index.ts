import type { Plugin } from '../../kernel/plugins';
import { junctionOffer } from './junction-offer';
import { occupation } from './occupation';
import { salusaSecundus } from './salusa-secundus';
import { worlds } from './worlds';

export { homeworldRelief } from './relief';
export { homeworldShipping } from './shipping';

export const homeworlds: Plugin[] = [worlds, occupation, junctionOffer, salusaSecundus];
