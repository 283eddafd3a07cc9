import type { Plugin } from '../../kernel/plugins';
import { aggression } from './aggression';
import { turnOrder } from './turn-order';

export const juiceOfSapho: Plugin[] = [aggression, turnOrder];
