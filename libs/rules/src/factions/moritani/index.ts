import type { Plugin } from '../../kernel/plugins';
import { allyKeeps } from './ally-keeps';
import { assassinateLeaders } from './assassinate-leaders';
import { enemyOfMyEnemy } from './enemy-of-my-enemy';
import { special } from './special';
import { startingForces } from './starting-forces';
import { aftermath } from './terror/atomics';
import { extortionRound } from './terror/extortion';
import { placement } from './terror/placement';
import { revealing } from './terror/revealing';

export const moritani: Plugin[] = [
  startingForces,
  placement,
  revealing,
  enemyOfMyEnemy,
  aftermath,
  extortionRound,
  allyKeeps,
  assassinateLeaders,
  special,
];
