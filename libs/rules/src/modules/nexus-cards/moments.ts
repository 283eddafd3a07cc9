import type { FactionId, Step } from '@sietch/contracts';
import { cancelAttempt, type Advantage } from '../../kernel/attempt';
import { menu, plainOffer, type Offer, type Question } from '../../kernel/forms';
import type { Game, Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import type { Steps } from '../../kernel/steps';
import { openWindow, type Announcement, type Reaction, type WindowKind } from '../../kernel/windows';
import { interruption, isAnyTime } from '../../table/any-time';
import type { NexusUse } from './use';

// A card is played in a window, at any time, or as a line in a question that its seat gets anyway.

interface Chance extends Pick<WindowKind, 'id' | 'label' | 'aimed'>, Pick<Reaction, 'byOrder'> {
  /** A bare verb phrase: "stop the Voice". */
  purpose: string;
  /** What the window's stake measures, or a stake that differs from seat to seat. */
  stake?: string | Reaction['stake'];
  /** Public conditions on a seat, besides holding some Nexus card. */
  eligible?: Reaction['eligible'];
  able?: (game: Game, faction: FactionId) => boolean;
  /** What follows once the card is spent. */
  then: (table: Table, faction: FactionId) => Steps;
}

export interface NexusWindow {
  /** To spread into the use's plugin. */
  parts: Required<Pick<Plugin, 'windows' | 'reactions'>>;
  open: (announcement: Announcement) => Step;
}

/** A window for one use. All who hold any card are in it, and it stops only for those whose standing order says so. */
export function nexusWindow(use: NexusUse, chance: Chance): NexusWindow {
  const { id, label, aimed, purpose, stake, eligible, able, byOrder, then } = chance;
  const kind: WindowKind = {
    id,
    label,
    rule: use.rule,
    default: 'pass',
    nexusCard: use.card,
    ...(aimed && { aimed }),
    ...(typeof stake === 'string' && { stake }),
  };
  const reaction: Reaction = {
    id: 'nexus-card',
    label: use.label(purpose),
    fits: (other, faction) => other === kind && (faction === use.card) === (use.role === 'cunning'),
    cards: () => [],
    eligible: (table, faction) => use.might(table, faction) && (eligible?.(table, faction) ?? true),
    able: (game, faction) => use.can(game, faction) && (able?.(game, faction) ?? true),
    ...(typeof stake === 'object' && { stake }),
    byOrder,
    play: (game, faction) => [use.play(faction, purpose, then(game.public, faction))],
  };
  return { parts: { windows: [kind], reactions: [reaction] }, open: (announcement) => openWindow(kind, announcement) };
}

/** NXCARD-10: a Betrayal that stops an advantage as Karama would, once no Karama has. `then` is what it does besides. */
export function betrayalOf(
  use: NexusUse,
  power: Advantage,
  chance: Omit<Chance, 'then'> & Partial<Pick<Chance, 'then'>>,
): Plugin {
  const { parts, open } = nexusWindow(use, {
    ...chance,
    then: (table, faction) => [cancelAttempt(), ...(chance.then?.(table, faction) ?? [])],
  });
  return use.plugin({
    ...parts,
    modifiers: {
      objections: (steps, _table, { advantage, announcement }) =>
        advantage === power.window.id ? [...steps, open(announcement)] : steps,
    },
  });
}

/** A line for a menu, which only the card's holder is shown. */
export function nexusOffer(use: NexusUse, game: Game, faction: FactionId, purpose: string, then: Steps): Offer | false {
  const id = `nexus-card:${use.card}`;
  return (
    use.can(game, faction) && {
      option: { id, label: use.label(purpose) },
      take: () => [use.play(faction, purpose, then)],
    }
  );
}

interface AnyTime {
  kind: string;
  available?: Action['available'];
  /** `play` spends the card and runs steps as an any-time action. */
  ask: (game: Game, faction: FactionId, play: (purpose: string, then: Steps) => Steps) => Question;
}

/** ORDER-3: an optional prompt, of which nobody else knows. */
export function nexusAction(use: NexusUse, { kind, available, ask }: AnyTime): Action {
  return {
    kind,
    available: (game, faction) =>
      use.can(game, faction) && isAnyTime(game.public) && (available?.(game, faction) ?? true),
    ask: (game, faction) =>
      ask(game, faction, (purpose, then) => [interruption(faction, [use.play(faction, purpose, then)])]),
  };
}

/** For an any-time use that takes no choices. */
export function confirming(use: NexusUse, purpose: string, then: (faction: FactionId) => Steps): AnyTime['ask'] {
  return (_game, faction, play) =>
    menu(use.label(purpose), [plainOffer('play', 'Play it', () => play(purpose, then(faction)))]);
}
