import type { FactionId, LogEntry, Phase, UndoPoint } from '@sietch/contracts';
import type { LogLengths, Match } from './match';
import type { Command } from './play';
import { standingIn } from './replay';

// Whether a point exists, and all that is said of it, follows from the public log and the asker's own answers. So
// neither tells of another seat's private commands.

/** On the last command of each commit, which is where a game came to rest: points are then found without a replay. */
export interface Mark {
  turn: number;
  phase: Phase;
  /** The public log's length before the commit, and after it. */
  from: number;
  to: number;
  /** How many private lines each faction has had, if the commit added any. */
  secrets?: LogLengths['secrets'];
}

export type Logged = Command & { mark?: Mark };

/** `keep` counts private commands too, so it stays on the server. */
export type Point = Omit<UndoPoint, 'secretsSeen'> & { keep: number };

/** Takes note of a commit, whose entries have just been counted into the logs. */
export function markCommit(match: Match, entries: LogEntry[], secretShown: boolean): Mark {
  const { turn, phase } = match.game.public;
  const { events: to, secrets } = match.logLengths;
  const from = to - entries.filter(({ audience }) => !audience).length;
  if (secretShown) match.secretShownAt = to;
  return { turn, phase, from, to, ...(to - from < entries.length && { secrets }) };
}

export function describePoint({ secretShownAt = 0 }: Match, { to, turn, phase, after }: Point): UndoPoint {
  return { to, turn, phase, after, secretsSeen: secretShownAt > after };
}

interface Commit extends Mark {
  /** The command that caused it, and its place in the log. */
  cause: Command;
  start: number;
  end: number;
}

function standingCommits(log: Logged[]): Commit[] {
  const commits: Commit[] = [];
  let first: Pick<Commit, 'cause' | 'start'> | undefined;
  for (const index of standingIn(log)) {
    const line = log[index];
    if (!line) continue;
    first ??= { cause: line, start: index };
    if (!line.mark) continue;
    commits.push({ ...line.mark, ...first, end: index + 1 });
    first = undefined;
  }
  return commits;
}

/** The start of the phase is that of the one before, while nothing has happened in this one. */
export function pointsIn(log: Logged[], faction: FactionId): Point[] {
  const commits = standingCommits(log);
  // A reaction that passed by itself is not what a person means by their last answer.
  const isOwn = ({ cause }: Commit): boolean => 'reply' in cause && cause.faction === faction && cause.by !== 'clock';
  const points: Point[] = [];

  const answered = commits.findLastIndex(isOwn);
  const [asked, answer] = [commits[answered - 1], commits[answered]];
  if (asked && answer) {
    points.push({ to: 'answer', turn: asked.turn, phase: asked.phase, after: answer.from, keep: answer.start });
  }

  const last = commits.findLastIndex((one) => isOwn(one) || (one.to > one.from && !('undo' in one.cause)));
  const opening = commits.findLast(({ turn, phase }, place) => {
    const before = commits[place - 1];
    return place < last && (before?.turn !== turn || before.phase !== phase);
  });
  if (opening) {
    points.push({ to: 'phase', turn: opening.turn, phase: opening.phase, after: opening.to, keep: opening.end });
  }
  return points;
}
