import type { Chapter } from '../../playbook';
import { battleCards } from './battle-cards';
import { drawing } from './drawing';
import { fremenCard } from './fremen';
import { ixiansCard } from './ixians';
import { tleilaxuRevival } from './revival';
import { shippingCards } from './shipping';
import { traitorCards } from './traitors';

const CHAPTERS: Chapter[] = [
  drawing,
  battleCards,
  fremenCard,
  ixiansCard,
  shippingCards,
  tleilaxuRevival,
  traitorCards,
];

/** Orders are weighed at every decision, so a game without the cards skips them. */
export const nexusCards: Chapter[] = CHAPTERS.map(({ orders = [], ...chapter }) => ({
  ...chapter,
  orders: orders.map((policy) => (mind, answer) => !!mind.table.nexusCards && policy(mind, answer)),
}));
