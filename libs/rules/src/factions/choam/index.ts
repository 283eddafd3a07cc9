import type { Plugin } from '../../kernel/plugins';
import { auditor } from './auditor';
import { charity } from './charity';
import { inflation } from './inflation';
import { phaseEnd } from './phase-end';
import { revival } from './revival';
import { special } from './special';
import { support } from './support';
import { baliset } from './worthless/baliset';
import { jubbaCloak } from './worthless/jubba-cloak';
import { kullWahad } from './worthless/kull-wahad';
import { laLaLa } from './worthless/la-la-la';
import { worthlessPowers } from './worthless/power';
import { tripToGamont } from './worthless/trip-to-gamont';

export { kulon } from './worthless/kulon';

export const choam: Plugin[] = [
  ...[charity, inflation, phaseEnd, revival, support, auditor, special],
  ...[worthlessPowers, baliset, jubbaCloak, laLaLa, tripToGamont, kullWahad],
];
