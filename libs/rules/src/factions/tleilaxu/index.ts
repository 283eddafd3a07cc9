import type { Plugin } from '../../kernel/plugins';
import { bargain } from './bargain';
import { earlyRevival } from './early-revival';
import { faceDancers } from './face-dancers';
import { gholas } from './gholas';
import { halfPrice } from './half-price';
import { income } from './income';
import { limits } from './limits';
import { special } from './special';
import { unmasking } from './unmasking';
import { zoal } from './zoal';

export const tleilaxu: Plugin[] = [
  faceDancers,
  unmasking,
  zoal,
  limits,
  halfPrice,
  income,
  earlyRevival,
  bargain,
  gholas,
  special,
];
