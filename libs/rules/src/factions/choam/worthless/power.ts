import type { CardId, FactionId, Step } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../../kernel/attempt';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import type { Plugin } from '../../../kernel/plugins';
import { release, reserve } from '../../../kernel/reservations';
import { listed, step, type Next, type Steps } from '../../../kernel/steps';
import type { Reaction, WindowKind } from '../../../kernel/windows';
import { playCard } from '../../../table/cards';
import { cardName } from '../../../table/words';
import { seated } from '../../seated';

const owner = 'choam';

/** CHOAM-29: a cancellation holds for the one card. */
const power = advantage({
  id: 'choam.worthless',
  owner,
  label: 'CHOAM discards a worthless card for its power',
  rule: 'CHOAM-29',
  lasts: 'phase',
  aimed: true,
});

export interface Power {
  card: CardId;
  rule: string;
}

interface Use extends Power {
  /** A bare verb phrase: "move further". */
  purpose: string;
  aimedAt?: FactionId[];
}

export const mayUse = (table: Table, { card }: Power): boolean => !isCancelled(table, power, card);

/** Shows the card and commits it. This comes first, as any pause that follows would give it away. */
export function show(game: Game, { card, rule }: Power): void {
  reserve(game, owner, card, { cards: [card] });
  log(game, 'card.shown', rule, `CHOAM showed ${cardName(card)}.`, { faction: owner, data: { card } });
}

const spend = step<Use>('choam.spendWorthless', (game, { card, rule, purpose }) => {
  release(game, owner, card);
  playCard(game, owner, card, rule, `to ${purpose}`);
});

const keep = step<CardId>('choam.keepWorthless', (game, card) => {
  release(game, owner, card);
});

/** Discards a shown card and runs `then`, unless a Karama stops it. */
export function use(how: Use, then: Steps): Step {
  const { card, purpose, aimedAt = [] } = how;
  const text = `CHOAM is about to discard ${cardName(card)} to ${purpose}.`;
  return attempt(power, { text, aimedAt, scope: card }, [spend(how), ...listed(then)], [keep(card)]);
}

/** A power that is used in a window of its own. `play` must lead to `use`. */
export function powerReaction(of: Power, window: WindowKind, label: string, play: (game: Game) => Next): Reaction {
  return {
    id: window.id,
    label,
    fits: (kind, faction) => kind === window && faction === owner,
    cards: () => [of.card],
    eligible: (table) => mayUse(table, of),
    play: (game) => {
      show(game, of);
      return play(game);
    },
  };
}

export const worthlessPowers: Plugin = { inPlay: seated(owner), windows: [power.window] };
