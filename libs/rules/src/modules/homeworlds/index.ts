import type { Plugin } from '../../kernel/plugins';
import { occupation } from './occupation';
import { worlds } from './worlds';

export const homeworlds: Plugin[] = [worlds, occupation];
