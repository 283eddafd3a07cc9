import { durationText, type FactionId, type Reply } from '@sietch/contracts';
import type { Table } from '@sietch/platform';
import { awaited, isAskedInPrivate } from '@sietch/rules';
import { type Clock, type Deadline, factionAt, type Match } from './match';
import { notice, type Played, playReply } from './play';

// The table's clock. Only its own seat is shown a deadline: one that began anew would tell of a private answer.

export function deadlineOf({ deadlines = [] }: Match, faction: FactionId, prompt: string): Deadline | undefined {
  return deadlines.find((deadline) => deadline.faction === faction && deadline.prompt === prompt);
}

/** One for each question that waits for a person, but for brief reactions, which have clocks of their own. */
function deadlinesAt(match: Match, { seats, clockMs = 0 }: Table, now: number): Deadline[] {
  if (clockMs === 0) return [];
  const people = seats.flatMap(({ id, bot }) => (bot ? [] : factionAt(match, id)));
  return awaited(match.game).flatMap(({ faction, prompt, lapse }) => {
    if (lapse || !people.includes(faction)) return [];
    const running: Clock | undefined = clockMs === match.clockMs ? deadlineOf(match, faction, prompt) : undefined;
    const at = running?.at ?? now + clockMs;
    return { faction, prompt, at, overdue: at <= now };
  });
}

export function areDeadlinesStale(match: Match, table: Table, now: number): boolean {
  const { clockMs = 0, deadlines = [] } = match;
  return (
    clockMs !== (table.clockMs ?? 0) || JSON.stringify(deadlinesAt(match, table, now)) !== JSON.stringify(deadlines)
  );
}

/** A new length of clock gives everyone the whole of it. */
export function setDeadlines(match: Match, table: Table, now: number): Played[] {
  const { clockMs = 0 } = table;
  const isNew = clockMs !== (match.clockMs ?? 0);
  match.deadlines = deadlinesAt(match, table, now);
  match.clockMs = clockMs;
  if (!isNew) return [];
  const text = clockMs ? `The clock allows ${durationText(clockMs)} for each question.` : 'The clock was turned off.';
  return [notice(match, { kind: 'clock.set', text, data: { clockMs } })];
}

/** A bot's answer for a person who is out of time. Their standing orders stay as they are. */
export function playStandIn(match: Match, faction: FactionId, name: string, { prompt, answer }: Reply): Played[] {
  const isPrivate = isAskedInPrivate(match.game);
  const text = `Time ran out for ${name}, so a bot answered one question.`;
  const told = notice(match, { kind: 'clock.expired', text, faction, ...(isPrivate && { audience: [faction] }) });
  const unnamed = notice(match, { kind: 'clock.expired', text: 'The time to react ran out.' });
  const before = JSON.stringify(match.game.public);
  const played = playReply(match, faction, 'stand-in', { prompt, answer });
  // Who lingers in a window is a secret, so the table hears only that it closed.
  return isPrivate && before !== JSON.stringify(match.game.public) ? [told, unnamed, played] : [told, played];
}
