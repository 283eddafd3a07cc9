import type { Plugin } from '../../kernel/plugins';
import { drawing } from './drawing';
import { fremenCard } from './fremen';
import { guildCard } from './guild';
import { harkonnenCard } from './harkonnen';
import { ixiansCard } from './ixians';
import { richeseCard } from './richese';
import { tleilaxuCard } from './tleilaxu';

export { guildBetrayal } from './guild';

export const nexusCards: Plugin[] = [
  drawing,
  ...fremenCard,
  ...guildCard,
  ...harkonnenCard,
  ...ixiansCard,
  ...richeseCard,
  ...tleilaxuCard,
];
