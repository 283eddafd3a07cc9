import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';

/** EMCARD-1 */
export const ecazCards: Plugin = {
  inPlay: switchedOn('ecaz-cards'),
  modifiers: { treacheryDeck: (deck) => [...deck, 'recruits', 'reinforcements', 'harass-and-withdraw'] },
};
