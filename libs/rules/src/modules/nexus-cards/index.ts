import type { Plugin } from '../../kernel/plugins';
import { atreidesCard } from './atreides';
import { beneGesseritCard } from './bene-gesserit';
import { choamCard } from './choam';
import { drawing } from './drawing';
import { ecazCard } from './ecaz';
import { emperorCard } from './emperor';
import { fremenCard } from './fremen';
import { guildCard } from './guild';
import { harkonnenCard } from './harkonnen';
import { ixiansCard } from './ixians';
import { moritaniCard } from './moritani';
import { richeseCard } from './richese';
import { tleilaxuCard } from './tleilaxu';

export { guildBetrayal } from './guild';

export const nexusCards: Plugin[] = [
  drawing,
  ...atreidesCard,
  ...beneGesseritCard,
  ...choamCard,
  ...ecazCard,
  ...emperorCard,
  ...fremenCard,
  ...guildCard,
  ...harkonnenCard,
  ...ixiansCard,
  ...moritaniCard,
  ...richeseCard,
  ...tleilaxuCard,
];
