import type { Plugin } from '../../kernel/plugins';
import { seated } from '../seated';

/** The Fremen do not buy revivals. It shows only when their limit rises, or their free revivals are taken away. */
export const revival: Plugin = {
  inPlay: seated('fremen'),
  modifiers: {
    revivalTerms: (terms, _table, { faction }) => (faction === 'fremen' ? { ...terms, mayPay: false } : terms),
  },
};
