import type { CardId } from '@sietch/contracts';
import { seated } from '../factions/seated';
import type { Plugin } from '../kernel/plugins';

/** The cards of the cache are in the game only when Richese is. */
export const withRichese: Plugin['inPlay'] = seated('richese');

/** For `keepableCards`: a card that even a winner discards. */
export const spentAfterUse =
  (spent: CardId) =>
  (cards: CardId[]): CardId[] =>
    cards.filter((card) => card !== spent);
