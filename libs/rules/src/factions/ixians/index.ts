import type { Plugin } from '../../kernel/plugins';
import { allyReplacement } from './ally-replacement';
import { exchange } from './exchange';
import { cyborgStrength, forces } from './forces';
import { relocation } from './relocation';
import { sight } from './sight';
import { special } from './special';
import { stronghold } from './stronghold';
import { technology } from './technology';

export const ixians: Plugin[] = [
  forces,
  cyborgStrength,
  exchange,
  sight,
  technology,
  allyReplacement,
  stronghold,
  relocation,
  special,
];
