import { findFrame, type FactionId, type FrameKind, type Step } from '@sietch/contracts';
import { atFrameEnd, pastStepAfter, stepAfter, within } from '../kernel/frames';
import type { Game, Table } from '../kernel/game';
import { modify, moment } from '../kernel/plugins';
import type { Steps } from '../kernel/steps';

/** ORDER-3: whether an any-time action is legal now. One resolves fully before the next begins. */
export function isAnyTime(table: Table): boolean {
  const resolving = findFrame(table, 'interruption') ?? findFrame(table, 'karama');
  return table.phase !== 'setup' && !resolving && !findFrame(table, 'battle')?.plans;
}

/** A frame, or the question that an any-time action has interrupted with all that follows from its answer. */
export type Procedure = FrameKind | 'question';

/** ENTRY-3: what an any-time action has interrupted, and the reactions to an entry that it makes must wait for. */
export function interrupted(game: Game): Procedure | undefined {
  const table = game.public;
  if (!findFrame(table, 'interruption')) return undefined;
  const frame = findFrame(table, 'battle') ?? findFrame(table, 'faction-turn') ?? table.frames[0];
  // ENTRY-2: by waiting, the entry would meet a token that came after it.
  if (frame?.kind === 'attempt' && modify(table, 'placesToken', false, { advantage: frame.advantage }))
    return undefined;
  if (frame?.kind !== 'interruption') return frame?.kind;
  // A question without arguments is built from the table alone, so nothing in it can go stale.
  return stepAfter(game, frame.kind).args === undefined ? undefined : 'question';
}

export function deferTo(game: Game, procedure: Procedure, steps: Steps): void {
  if (procedure === 'question') pastStepAfter(game, 'interruption', steps);
  else atFrameEnd(game, procedure, steps);
}

/** Runs the steps of an any-time action; the interrupted decision then resumes. */
export function interruption(faction: FactionId, steps: Steps): Step {
  return within({ kind: 'interruption', faction }, [...steps, moment('cards.discarded'), moment('interruption.end')]);
}
