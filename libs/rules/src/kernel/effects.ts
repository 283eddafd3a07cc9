import type { Effect, FrameKind } from '@sietch/contracts';
import type { Table } from './game';

/** An effect ends with the phase, the turn, a frame of the given kind, or never. */
export type Until = 'phase' | 'turn' | 'game' | FrameKind;

export interface EffectKind<Value> {
  add: (table: Table, subject: string, ...value: undefined extends Value ? [] : [Value]) => void;
  remove: (table: Table, subject: string) => void;
  has: (table: Table, subject: string) => boolean;
  values: (table: Table, subject: string) => Value[];
}

/** Frames of one kind can nest, so an effect also notes the depth of the one that it ends with. */
export function lifetime(table: Table, until: Until): Pick<Effect, 'until' | 'depth'> {
  const depth = table.frames.findLastIndex(({ kind }) => kind === until);
  return depth < 0 ? { until } : { until, depth };
}

/** Declares a public fact that outlasts its step. Its subject is usually a faction or a territory. */
export function effect<Value = undefined>(id: string, until: Until): EffectKind<Value> {
  return {
    add: (table, subject, ...[value]) => {
      table.effects.push({ id, subject, ...lifetime(table, until), ...(value === undefined ? {} : { value }) });
    },
    remove: (table, subject) => {
      table.effects = table.effects.filter((entry) => entry.id !== id || entry.subject !== subject);
    },
    has: (table, subject) => table.effects.some((entry) => entry.id === id && entry.subject === subject),
    values: (table, subject) =>
      table.effects.filter((entry) => entry.id === id && entry.subject === subject).map(({ value }) => value as Value),
  };
}

export function expireEffects(table: Table, until: Until): void {
  if (!table.effects.some((entry) => entry.until === until)) return;
  const { depth } = lifetime(table, until);
  table.effects = table.effects.filter((entry) => entry.until !== until || (entry.depth ?? depth) !== depth);
}
