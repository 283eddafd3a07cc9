import type { CardId, FactionId, Step } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { frameOf, leaveFrame, within } from '../../kernel/frames';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { cardName, The } from '../../table/words';

const barred = effect('karama.barred', 'phase');

export function mayPlayKarama(table: Table, faction: FactionId): boolean {
  return !barred.has(table, faction);
}

/** For a reaction to call: the declared card stays in hand, and its faction plays no Karama in this phase. */
export const stopKarama = step('karama.stop', ({ public: table }) => {
  const declared = frameOf(table, 'karama');
  declared.stopped = true;
  barred.add(table, declared.faction);
});

/** Declarations nest, so each commits its card under the depth of its frame. */
const purposeAt = (depth: number): string => `karama-${depth}`;

interface Branches {
  then: Step[];
  otherwise: Step[];
}

const settle = step<Branches>('karama.settle', (game, { then, otherwise }) => {
  const { faction, stopped } = frameOf(game.public, 'karama');
  release(game, faction, purposeAt(game.public.frames.length - 1));
  return [leaveFrame('karama', stopped ? otherwise : then)];
});

interface Declared extends Branches {
  faction: FactionId;
  card: CardId;
  rule: string;
  /** Ends the sentence: "to take the card". */
  purpose: string;
}

/** Every use of Karama begins here, with the card still in hand. `then` plays it, unless it is stopped. */
export const declareKarama = step<Declared>('karama.declare', (game, { faction, card, rule, purpose, ...branches }) => {
  const table = game.public;
  if (!modify(table, 'karamaContested', false, { faction })) return branches.then;
  reserve(game, faction, purposeAt(table.frames.length), { cards: [card] });
  const text = `${The(faction)} declared ${cardName(card)} ${purpose}.`;
  log(game, 'karama.declared', rule, text, { faction, data: { card } });
  return [within({ kind: 'karama', faction, text, stopped: false }, [moment('karama.declared'), settle(branches)])];
});
