import type { Plugin } from '../../../kernel/plugins';
import { caladan } from './caladan';
import { ecaz } from './ecaz';
import { giediPrime } from './giedi-prime';
import { grumman } from './grumman';
import { ix } from './ix';
import { junction } from './junction';
import { kaitain } from './kaitain';
import { richese } from './richese';
import { southernHemisphere } from './southern-hemisphere';
import { tleilax } from './tleilax';
import { tupile } from './tupile';
import { wallachIx } from './wallach-ix';

/** What each world does while it is high, low or occupied. None of it is an `attempt`, so nothing cancels it (HOME-6). */
export const worldEffects: Plugin[] = [
  caladan,
  ecaz,
  giediPrime,
  grumman,
  ix,
  junction,
  kaitain,
  richese,
  southernHemisphere,
  tleilax,
  tupile,
  wallachIx,
];
