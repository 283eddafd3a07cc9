import type { Plugin } from '../../kernel/plugins';
import { blackMarket } from './black-market';
import { cache } from './cache';
import { gift } from './gift';
import { lending } from './lending';
import { noField } from './no-field';
import { revealing } from './revealing';
import { special } from './special';

export const richese: Plugin[] = [cache, blackMarket, gift, special, noField, lending, revealing];
