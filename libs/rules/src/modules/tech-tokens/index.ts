import { TECH_TOKEN_IDS } from '@sietch/contracts';
import { on, type Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';
import { dealTheRest, giveToInventors, takeFromLoser, tokensOf } from './holders';
import { income } from './income';

export const techTokens: Plugin = {
  inPlay: switchedOn('tech-tokens'),
  modifiers: {
    // TECH-8
    extraStrongholds: (extras, table, { side }) =>
      side.some((faction) => tokensOf(table, faction).length === TECH_TOKEN_IDS.length)
        ? [...extras, 'all three Tech Tokens']
        : extras,
  },
  triggers: [
    on('setup.start', 'tech-tokens.start', giveToInventors),
    on('storm.end', 'tech-tokens.deal', dealTheRest),
    on('battle.over', 'tech-tokens.take', takeFromLoser),
    ...income,
  ],
};
