import { effect } from '../../kernel/effects';
import { standing } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { switchedOn } from '../../modules/switched-on';
import { playCard } from '../../table/cards';
import { sizeOf } from '../../table/stacks';

const CARD = 'recruits';
const RULE = 'EMCARD-2';
const MOST = 7;

const recruiting = effect(CARD, 'phase');

const beforeRevival: WindowKind = { id: CARD, label: 'Revival is about to begin', rule: RULE, default: 'pass' };

/** EMCARD-2, EMCARD-3 */
export const recruits: Plugin = {
  inPlay: switchedOn('ecaz-cards'),
  windows: [beforeRevival],
  reactions: [
    {
      id: CARD,
      label: 'double all free revivals',
      fits: (kind) => kind === beforeRevival,
      cards: () => [CARD],
      stake: { label: 'of your forces in the tanks', of: (table, faction) => sizeOf(standing(table, faction).tanks) },
      play: (game, faction) => {
        playCard(game, faction, CARD, RULE, `to double all free revivals, and raise the limit to ${MOST} forces`);
        recruiting.add(game.public, CARD);
      },
    },
  ],
  modifiers: {
    revivalTerms: (terms, table) =>
      recruiting.has(table, CARD)
        ? { ...terms, free: Math.min(MOST, 2 * terms.free), limit: Math.max(MOST, terms.limit) }
        : terms,
  },
  triggers: [on('revival.start', CARD, () => [openWindow(beforeRevival, { text: `${beforeRevival.label}.` })])],
};
