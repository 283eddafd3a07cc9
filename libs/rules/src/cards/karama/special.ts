import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { standing, type Game, type Table } from '../../kernel/game';
import type { Next } from '../../kernel/steps';
import type { Reaction, WindowKind } from '../../kernel/windows';
import { holdsFree, playCard } from '../../table/cards';

const spent = effect('karama.special', 'game');

/** ADV-16, as far as the table can tell. */
export function mightUseSpecial(table: Table, faction: FactionId): boolean {
  return standing(table, faction).handSize > 0 && !spent.has(table, faction);
}

export function canUseSpecial(game: Game, faction: FactionId): boolean {
  return holdsFree(game, faction, 'karama') && !spent.has(game.public, faction);
}

/** ADV-17: this opens no window, so nothing can cancel it. */
export function spendSpecial(game: Game, faction: FactionId, rule: string, purpose: string): void {
  spent.add(game.public, faction);
  playCard(game, faction, 'karama', rule, `as a special power, to ${purpose}`);
}

/** A special power that is used in a window of its own. `purpose` is a bare verb phrase: "call a worm". */
export function specialReaction(
  faction: FactionId,
  window: WindowKind,
  purpose: string,
  use: (game: Game) => Next,
): Reaction {
  return {
    id: window.id,
    label: `${purpose} (once a game)`,
    fits: (kind, player) => kind === window && player === faction,
    cards: () => ['karama'],
    eligible: mightUseSpecial,
    play: (game) => {
      spendSpecial(game, faction, window.rule, purpose);
      return use(game);
    },
  };
}
