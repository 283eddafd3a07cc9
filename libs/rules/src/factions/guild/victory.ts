import type { Plugin } from '../../kernel/plugins';
import { seated } from '../seated';

/** WIN-5 */
export const victory: Plugin = {
  inPlay: seated('guild'),
  modifiers: {
    specialVictories: (claims) => [
      ...claims,
      { faction: 'guild', rank: 2, rule: 'WIN-5', how: 'because nobody took Arrakis in time' },
    ],
  },
};
