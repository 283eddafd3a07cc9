import type { Plugin } from '../../kernel/plugins';
import { shipping } from './shipping';
import { special } from './special';
import { timing } from './timing';
import { victory } from './victory';

export const guild: Plugin[] = [shipping, special, timing, victory];
