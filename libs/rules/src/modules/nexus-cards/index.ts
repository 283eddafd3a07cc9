import type { Plugin } from '../../kernel/plugins';
import { drawing } from './drawing';
import { fremenCard } from './fremen';

export const nexusCards: Plugin[] = [drawing, ...fremenCard];
