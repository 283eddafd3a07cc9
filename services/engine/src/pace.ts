import { type FactionId, type LogEntry, READY_BOT_LEVELS, type ReadyBotLevel } from '@sietch/contracts';
import type { Table } from '@sietch/platform';
import { awaited } from '@sietch/rules';
import { factionAt, type Match } from './match';

/** Lines that say only that somebody did nothing, or did something that is still unseen. */
const NOTHING_TO_READ = /\.(passed|skipped|sealed)$/;

/** A bid is one number, and an auction has many. */
const GLANCES: Record<string, number> = { 'bid.made': 0.4 };

function shareOfPause({ audience, kind }: LogEntry): number {
  // Only public lines count, so the bots' pace tells nothing of private ones.
  return audience || NOTHING_TO_READ.test(kind) ? 0 : (GLANCES[kind] ?? 1);
}

/** How long bots leave people to read what one commit has told them. */
export function pauseAfter(entries: LogEntry[], botDelayMs: number): number {
  return Math.round(botDelayMs * Math.max(0, ...entries.map(shareOfPause)));
}

export interface Bot {
  faction: FactionId;
  level: ReadyBotLevel;
  /** It answers one question for a person who is out of time. */
  standsIn?: true;
}

export function awaitedBots({ seats }: Table, match: Match): Bot[] {
  const asked = new Set(awaited(match.game).map(({ faction }) => faction));
  return seats.flatMap(({ id, bot }) => {
    const faction = factionAt(match, id);
    const level = READY_BOT_LEVELS.find((ready) => ready === bot);
    return level && asked.has(faction) ? [{ faction, level }] : [];
  });
}

export function standIns({ deadlines = [] }: Match): Bot[] {
  return deadlines.flatMap(({ faction, overdue }) => (overdue ? { faction, level: 'medium', standsIn: true } : []));
}

export function earliest(times: number[]): number | null {
  return times.length > 0 ? Math.min(...times) : null;
}

/** Every moment at which the room needs an engine without anyone asking. */
export function wakeTimes(table: Table, match: Match): number[] {
  if (table.hold) return [];
  const clocks = [...match.clocks, ...(match.deadlines ?? [])].map(({ at }) => at);
  return awaitedBots(table, match).length > 0 ? [match.quietUntil, ...clocks] : clocks;
}
