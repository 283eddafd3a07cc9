import type { Plugin } from '../../kernel/plugins';
import { allyRevivals } from './ally-revivals';
import { callingWorms } from './calling-worms';
import { desert } from './desert';
import { fedaykin, freeSupport } from './fighting';
import { placement } from './placement';
import { revival } from './revival';
import { stormDeck } from './storm-deck';
import { stormLosses } from './storm-losses';
import { victory } from './victory';
import { worms } from './worms';

export const fremen: Plugin[] = [
  allyRevivals,
  callingWorms,
  desert,
  fedaykin,
  freeSupport,
  placement,
  revival,
  stormDeck,
  stormLosses,
  victory,
  worms,
];
