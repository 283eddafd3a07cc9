import type { Plugin } from '../../../kernel/plugins';
import { betrayals } from './betrayal';

export const fremenCard: Plugin[] = [...betrayals];
