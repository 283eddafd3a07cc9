import type { Plugin } from '../../kernel/plugins';
import { sandmaster } from './sandmaster';

export const leaderSkills: Plugin[] = [sandmaster];
