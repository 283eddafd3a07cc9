import { CARDS, type Card } from '@sietch/catalog';
import type { CardId } from '@sietch/contracts';
import { distinct } from '../../kernel/lists';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../../modules/switched-on';

/** The cards that can stand beside a switching card: it must be held, and they must be truly of its printed kind. */
function partners(cards: CardId[], switcher: CardId, kind: Card['kind']): CardId[] {
  return cards.includes(switcher)
    ? distinct(cards).filter((card) => card !== switcher && CARDS[card].kind === kind)
    : [];
}

/** IXCARD-4: Weirding Way and Chemistry. */
export const roleSwitching: Plugin = {
  inPlay: switchedOn('ix-cards'),
  modifiers: {
    slotPairs: (pairs, _table, { cards }) => [
      ...pairs,
      ...partners(cards, 'weirding-way', 'weapon').map((weapon) => ({ weapon, defense: 'weirding-way' as const })),
      ...partners(cards, 'chemistry', 'defense').map((defense) => ({ weapon: 'chemistry' as const, defense })),
    ],
  },
};
