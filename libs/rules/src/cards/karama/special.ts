import type { CardId, FactionId, Step } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { certain, standing, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { listed, step, type Next, type Steps } from '../../kernel/steps';
import type { Reaction, WindowKind } from '../../kernel/windows';
import { playCard } from '../../table/cards';
import { everPlayableAs, heldAs } from '../../table/stand-ins';
import { declareKarama, mayPlayKarama } from './declare';

const spent = effect('karama.special', 'game');

/** ADV-16, as far as the table can tell. */
export function mightUseSpecial(table: Table, faction: FactionId): boolean {
  return standing(table, faction).handSize > 0 && !spent.has(table, faction) && mayPlayKarama(table, faction);
}

/** The cards with which a faction could use its special power now. */
export function specialCards(game: Game, faction: FactionId): CardId[] {
  const cards = heldAs(game, faction, 'karama');
  return cards.length > 0 && mightUseSpecial(game.public, faction) ? distinct(cards) : [];
}

export const canUseSpecial = (game: Game, faction: FactionId): boolean => specialCards(game, faction).length > 0;

interface Special {
  faction: FactionId;
  card: CardId;
  rule: string;
  /** A bare verb phrase: "call a worm". */
  purpose: string;
}

const inWords = (purpose: string): string => `as a special power, to ${purpose}`;

const spend = step<Special>('karama.spendSpecial', (game, { faction, card, rule, purpose }) => {
  spent.add(game.public, faction);
  playCard(game, faction, card, rule, inWords(purpose));
});

/**
 * Declares a special power, spends it and runs `then`. No Karama can cancel it (ADV-17); if it is stopped by other
 * means, nothing is spent and `otherwise` runs. Steps are public, so a secret choice must wait in a declaration.
 */
export function playSpecial(special: Special, then: Steps, otherwise: Steps = []): Step {
  return declareKarama({
    ...special,
    purpose: inWords(special.purpose),
    then: [spend(special), ...listed(then)],
    otherwise: listed(otherwise),
  });
}

/** A special power that is used in a window of its own. `purpose` is a bare verb phrase: "call a worm". */
export function specialReaction(
  faction: FactionId,
  window: WindowKind,
  purpose: string,
  use: (game: Game) => Next,
): Reaction {
  const used = step(`${window.id}.use`, use);
  return {
    id: window.id,
    label: `${purpose} (once a game)`,
    fits: (kind, player) => kind === window && player === faction,
    cards: (table) => everPlayableAs(table, 'karama'),
    able: (game, _player, card) => specialCards(game, faction).some((id) => id === card),
    eligible: mightUseSpecial,
    play: (_game, _player, card) => [
      playSpecial({ faction, card: certain(card, 'card'), rule: window.rule, purpose }, [used()]),
    ],
  };
}
