import type { GameEvent } from '@sietch/contracts';

const isAboutTheTable = ({ kind }: GameEvent): boolean => kind === 'clock.set' || kind.startsWith('seat.');

/** The public lines, or the private ones, that follow the first `after` of their sort. */
function linesAfter(events: GameEvent[], after: number, isPrivate: boolean): GameEvent[] {
  return events.filter(({ audience }) => !!audience === isPrivate).slice(after);
}

/** A viewer's whole log, without what undos have taken back. */
export function standingEvents(events: GameEvent[]): GameEvent[] {
  const undone = new Set<GameEvent>();
  for (const undo of events) {
    if (undo.kind === 'undo.private') undone.add(undo);
    else if (undo.kind !== 'undo.done') continue;
    for (const event of linesAfter(events, Number(undo.data?.after), !!undo.audience)) {
      if (event.n < undo.n && !isAboutTheTable(event)) undone.add(event);
    }
  }
  return undone.size > 0 ? events.filter((event) => !undone.has(event)) : events;
}

/** What the table has seen happen in the game since then, and would lose. */
export function playSince(events: GameEvent[], after: number): GameEvent[] {
  const standing = new Set(standingEvents(events));
  return linesAfter(events, after, false).filter(
    (event) => standing.has(event) && !isAboutTheTable(event) && !event.kind.startsWith('undo.'),
  );
}
