import type { FactionId, GameSummary } from '@sietch/contracts';

/** A record's `summary` field. */
export interface StoredSummary extends GameSummary {
  /** Who has a required prompt. In a reaction window that is a secret, so each is told only of itself. */
  asked?: FactionId[];
}

export function readSummary(text: string | null): { game: GameSummary | null; asked: FactionId[] } {
  if (text === null) return { game: null, asked: [] };
  const { asked = [], ...game }: StoredSummary = JSON.parse(text);
  return { game, asked };
}
