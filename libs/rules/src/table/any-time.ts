import { findFrame, type FactionId, type FrameKind, type Step } from '@sietch/contracts';
import { within } from '../kernel/frames';
import type { Table } from '../kernel/game';
import { moment } from '../kernel/plugins';
import type { Steps } from '../kernel/steps';

/** ORDER-3: whether an any-time action is legal now. One resolves fully before the next begins. */
export function isAnyTime(table: Table): boolean {
  const resolving = findFrame(table, 'interruption') ?? findFrame(table, 'karama');
  return table.phase !== 'setup' && !resolving && !findFrame(table, 'battle')?.plans;
}

/** ENTRY-3: what an any-time action has interrupted, and the reactions to an entry that it makes must wait for. */
export function interrupted(table: Table): FrameKind | undefined {
  if (!findFrame(table, 'interruption')) return undefined;
  return (findFrame(table, 'battle') ?? findFrame(table, 'faction-turn') ?? table.frames[0])?.kind;
}

/** Runs the steps of an any-time action; the interrupted decision then resumes. */
export function interruption(faction: FactionId, steps: Steps): Step {
  return within({ kind: 'interruption', faction }, [...steps, moment('cards.discarded'), moment('interruption.end')]);
}
