import type { CardId } from '@sietch/contracts';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';

const CARDS: CardId[] = ['poison-tooth', 'artillery-strike'];

/** RICHCARD-16: there is only ever one of each. */
export const choamCards: Plugin = {
  inPlay: switchedOn('choam-cards'),
  modifiers: { treacheryDeck: (deck) => [...deck, ...CARDS.filter((card) => !deck.includes(card))] },
};
