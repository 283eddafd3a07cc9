import type { FactionId } from '@sietch/contracts';
import type { Table } from '@sietch/platform';
import { awaited } from '@sietch/rules';
import { areDeadlinesStale } from './deadlines';
import { type Clock, isOver, type Match } from './match';
import { type Played, playReply } from './play';
import { untoldNews } from './seat-news';
import { returnedSeats } from './stand-ins';

export function clockOf({ clocks }: Match, faction: FactionId, prompt: string): Clock | undefined {
  return clocks.find((clock) => clock.faction === faction && clock.prompt === prompt);
}

/** Whether an operator has held the room up since its clocks were set. */
function wasHeld(match: Match, table: Table): boolean {
  return match.resumed !== table.resumed;
}

export function needsTending(match: Match, table: Table, now: number): boolean {
  if (isOver(match)) return false;
  if (returnedSeats(match, table).length > 0) return true;
  if (table.hold) return false;
  if (untoldNews(match, table).length > 0) return true;
  return wasHeld(match, table) || match.clocks.some(({ at }) => at <= now) || areDeadlinesStale(match, table, now);
}

/** Nobody is to lose time to a pause, so the clocks from before one are dropped, for whole new ones. */
export function dropHeldClocks(match: Match, table: Table): void {
  if (!wasHeld(match, table)) return;
  match.clocks = [];
  match.deadlines = [];
  match.resumed = table.resumed;
}

/**
 * Gives each open brief prompt a clock, and answers those whose time is up. A prompt that is covered loses its clock,
 * and so gets a whole new one when it comes back.
 */
export function runClocks(match: Match, reactMs: number, now: number): Played[] {
  const lapsed: Played[] = [];
  for (;;) {
    const running = awaited(match.game).flatMap(({ faction, prompt, lapse }) =>
      lapse ? [{ lapse, clock: clockOf(match, faction, prompt) ?? { faction, prompt, at: now + reactMs } }] : [],
    );
    match.clocks = running.map(({ clock }) => clock);
    const expired = running.find(({ clock }) => clock.at <= now);
    if (!expired) return lapsed;
    const { clock, lapse } = expired;
    lapsed.push(playReply(match, clock.faction, 'clock', { prompt: clock.prompt, answer: lapse }));
  }
}
