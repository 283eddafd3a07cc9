import type { LogEntry } from './events';

/** No undo takes back a change of seats or of the clock. */
export const isAboutTheTable = ({ kind }: LogEntry): boolean => kind === 'clock.set' || kind.startsWith('seat.');

/** The public lines, or the private ones, that follow the first `after` of their sort. */
export function linesAfter<Line extends LogEntry>(log: readonly Line[], after: number, isPrivate: boolean): Line[] {
  return log.filter(({ audience }) => !!audience === isPrivate).slice(after);
}

/** A viewer's whole log, without what undos have taken back. */
export function standingEvents<Line extends LogEntry>(log: readonly Line[]): Line[] {
  const undone = new Set<Line>();
  for (const [place, undo] of log.entries()) {
    if (undo.kind === 'undo.private') undone.add(undo);
    else if (undo.kind !== 'undo.done') continue;
    for (const line of linesAfter(log.slice(0, place), Number(undo.data?.after), !!undo.audience)) {
      if (!isAboutTheTable(line)) undone.add(line);
    }
  }
  return log.filter((line) => !undone.has(line));
}
