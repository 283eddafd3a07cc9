import type { Plugin } from '../../../kernel/plugins';
import { atAuction } from './auction';
import { inBattle } from './battle';
import { extraRevival } from './revival';

export const emperorCard: Plugin[] = [...atAuction, ...inBattle, extraRevival];
