import type { GameEvent } from '@sietch/contracts';

/** Lines that are many and say little. */
export const ROUTINE = /^bid\.|\.(skipped|sealed)$/;

export type Run = [first: GameEvent, ...rest: GameEvent[]];

function continues([first]: Run, { kind, rule, turn, phase }: GameEvent): boolean {
  return (
    ROUTINE.test(first.kind) &&
    ROUTINE.test(kind) &&
    !!rule &&
    rule === first.rule &&
    turn === first.turn &&
    phase === first.phase
  );
}

/** The log with its routine lines gathered, where those of one rule follow each other. */
export function runsOf(events: readonly GameEvent[]): Run[] {
  const runs: Run[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last && continues(last, event)) last.push(event);
    else runs.push([event]);
  }
  return runs;
}
