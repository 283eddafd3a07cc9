import type { Chapter } from '../../playbook';
import { battleCards } from './battle-cards';
import { drawing } from './drawing';
import { fremenCard } from './fremen';
import { ixiansCard } from './ixians';
import { tleilaxuRevival } from './revival';
import { shippingCards } from './shipping';
import { traitorCards } from './traitors';

export const nexusCards: Chapter[] = [
  drawing,
  battleCards,
  fremenCard,
  ixiansCard,
  shippingCards,
  tleilaxuRevival,
  traitorCards,
];
