import { scenario } from '@sietch/rules/testing';
import type { Positions } from '../positions';

export const positions: Positions = {
  'a choice of Tech Tokens': () =>
    scenario({ turn: 10, modules: ['tech-tokens'], factions: ['emperor', 'guild', 'atreides'] })
      .techTokens('guild', 'guild', 'atreides')
      .forces('arsunt', { emperor: 1, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }),
};
