import { type GameEvent, isAboutTheTable, linesAfter, standingEvents } from '@sietch/contracts';

/** What the table has seen happen in the game since then, and would lose. */
export function playSince(events: GameEvent[], after: number): GameEvent[] {
  const standing = new Set(standingEvents(events));
  return linesAfter(events, after, false).filter(
    (event) => standing.has(event) && !isAboutTheTable(event) && !event.kind.startsWith('undo.'),
  );
}
