import type { CardId } from '@sietch/contracts';

/** For `keepableCards`: a card that even a winner discards. */
export const spentAfterUse =
  (spent: CardId) =>
  (cards: CardId[]): CardId[] =>
    cards.filter((card) => card !== spent);
