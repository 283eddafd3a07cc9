import type { Plugin } from '../../kernel/plugins';
import { sharedIncome, sharedLots } from './collection';
import { jointBattle } from './joint-battle';
import { loyalty } from './loyalty';
import { occupy } from './occupy';
import { revival } from './revival';
import { special } from './special';

export const ecaz: Plugin[] = [loyalty, occupy, jointBattle, sharedLots, sharedIncome, revival, special];
