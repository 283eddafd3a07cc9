import type { FactionId, Step } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { standing, type Game, type Table } from '../../kernel/game';
import { listed, step, type Next, type Steps } from '../../kernel/steps';
import type { Reaction, WindowKind } from '../../kernel/windows';
import { holdsFree, playCard } from '../../table/cards';
import { declareKarama, mayPlayKarama } from './declare';

const spent = effect('karama.special', 'game');

/** ADV-16, as far as the table can tell. */
export function mightUseSpecial(table: Table, faction: FactionId): boolean {
  return standing(table, faction).handSize > 0 && !spent.has(table, faction) && mayPlayKarama(table, faction);
}

export function canUseSpecial(game: Game, faction: FactionId): boolean {
  return holdsFree(game, faction, 'karama') && mightUseSpecial(game.public, faction);
}

interface Special {
  faction: FactionId;
  rule: string;
  /** A bare verb phrase: "call a worm". */
  purpose: string;
}

const inWords = (purpose: string): string => `as a special power, to ${purpose}`;

const spend = step<Special>('karama.spendSpecial', (game, { faction, rule, purpose }) => {
  spent.add(game.public, faction);
  playCard(game, faction, 'karama', rule, inWords(purpose));
});

/**
 * Declares a special power, spends it and runs `then`. No Karama can cancel it (ADV-17); if it is stopped by other
 * means, nothing is spent and `otherwise` runs. Steps are public, so a secret choice must wait in a declaration.
 */
export function playSpecial(special: Special, then: Steps, otherwise: Steps = []): Step {
  return declareKarama({
    ...special,
    card: 'karama',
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
    cards: () => ['karama'],
    eligible: mightUseSpecial,
    play: () => [playSpecial({ faction, rule: window.rule, purpose }, [used()])],
  };
}
