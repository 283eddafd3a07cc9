import type { CardId, FactionId, Step } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../../kernel/attempt';
import { effect } from '../../../kernel/effects';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { modify, type Plugin } from '../../../kernel/plugins';
import { release, reserve } from '../../../kernel/reservations';
import { listed, step, type Steps } from '../../../kernel/steps';
import { openWindow, type Announcement, type Reaction, type WindowKind } from '../../../kernel/windows';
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

export const isUncancelled = (table: Table, { card }: Power): boolean => !isCancelled(table, power, card);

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

/** The powers that have been paid for in another way, and have yet to be aimed. */
export const prepaid = effect('choam.prepaidPower', 'phase');

const invoke = step<{ how: Use; then: Step[] }>('choam.usePower', (game, { how, then }) => {
  const { card, rule, purpose, aimedAt = [] } = how;
  if (prepaid.has(game.public, card)) {
    prepaid.remove(game.public, card);
    log(game, 'power.used', rule, `CHOAM used the power of ${cardName(card)} to ${purpose}.`, { faction: owner });
    return then;
  }
  const text = `CHOAM is about to discard ${cardName(card)} to ${purpose}.`;
  return [attempt(power, { text, aimedAt, scope: card }, [spend(how), ...then], [keep(card)])];
});

/** Discards a shown card and runs `then`, unless a Karama stops it. */
export const use = (how: Use, then: Steps): Step => invoke({ how, then: listed(then) });

/** A power that is used in a window of its own. */
export interface WindowPower extends Power {
  window: WindowKind;
  /** What it does, for a button. */
  label: string;
  /** What it would answer at its moment, or null if there is nothing for it to do. */
  occasion: (table: Table) => Announcement | null;
  /** Must lead to `use`. */
  aim: (table: Table) => Steps;
}

export function powerReaction(of: WindowPower): Reaction {
  return {
    id: of.window.id,
    label: of.label,
    fits: (kind, faction) => kind === of.window && faction === owner,
    cards: () => [of.card],
    eligible: (table) => isUncancelled(table, of),
    play: (game) => {
      show(game, of);
      return of.aim(game.public);
    },
  };
}

const offerOtherwise = step<CardId>('choam.powerChances', ({ public: table }, card) =>
  modify(table, 'powerChances', [], { card }),
);

/** The moment for a power has come. */
export function offerPower(table: Table, { card, window, occasion }: WindowPower): Steps {
  const announcement = occasion(table);
  return announcement ? [openWindow(window, announcement), offerOtherwise(card)] : [];
}

export const worthlessPowers: Plugin = { inPlay: seated(owner), windows: [power.window] };
