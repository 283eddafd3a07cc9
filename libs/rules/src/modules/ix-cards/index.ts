import type { CardId } from '@sietch/contracts';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';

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
];

export const ixCards: Plugin[] = [
  { inPlay: switchedOn('ix-cards'), modifiers: { treacheryDeck: (deck) => [...deck, ...CARDS] } },
];
