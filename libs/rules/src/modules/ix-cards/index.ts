import type { CardId } from '@sietch/contracts';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';
import { amal } from './amal';
import { harvester } from './harvester';
import { sandtrout } from './sandtrout';
import { thumper } from './thumper';

/** IXCARD-1 */
const CARDS: CardId[] = [
  'hunter-seeker',
  'basilia-weapon',
  'poison-blade',
  'weirding-way',
  'poison-tooth',
  'artillery-strike',
  'shield',
  'snooper',
  'shield-snooper',
  'chemistry',
  'kull-wahad',
  'harvester',
  'thumper',
  'amal',
];

export const ixCards: Plugin[] = [
  {
    inPlay: switchedOn('ix-cards'),
    modifiers: {
      treacheryDeck: (deck) => [...deck, ...CARDS],
      // IXCARD-18
      traitorCards: (cards) => [...cards, 'cheap-hero'],
    },
  },
  amal,
  harvester,
  sandtrout,
  thumper,
];
