import { LEASE_MS, type Outcome, type StoredRoom } from '@sietch/platform';
import { showsSecret } from '@sietch/rules';
import { changeOf } from './change';
import { dropHeldClocks, runClocks } from './clocks';
import { setDeadlines } from './deadlines';
import { recordEntries } from './event-log';
import { isOver, type Match, matchOf, summaryOf } from './match';
import { earliest, pauseAfter, wakeTimes } from './pace';
import type { Played } from './play';
import { tellSeatNews } from './seat-news';
import { giveOrdersBack } from './stand-ins';
import { dropOutdatedOffer } from './undo-offer';
import { markCommit } from './undo-points';

export interface Settled extends Omit<Outcome<never>, 'result'> {
  /** When a bot or a clock next needs the engine. */
  wakeAt: number | null;
}

/** Turns what was just played on `match` into one commit, and the change that announces it. */
export function settle(room: StoredRoom, match: Match, played: Played[], now: number): Settled {
  const { reactMs, botDelayMs } = room.table;
  dropHeldClocks(match, room.table);
  const all = [
    ...tellSeatNews(match, room.table),
    ...played,
    ...giveOrdersBack(match, room.table, played),
    ...runClocks(match, reactMs, now),
    ...setDeadlines(match, room.table, now),
  ];
  const secretShown = all.some((one) => showsSecret(one.entries));
  all.push(...dropOutdatedOffer(match, room.table, secretShown));
  const entries = all.flatMap((one) => one.entries);
  const pause = pauseAfter(entries, botDelayMs);
  if (pause > 0) match.quietUntil = Math.max(match.quietUntil, now + pause);

  // The rules change a game in place, so the earlier one is parsed again, which is cheaper than cloning it.
  const change = changeOf(room, matchOf(room), match, entries);
  const told = recordEntries(match.logLengths, entries);
  const mark = markCommit(match, entries, secretShown);
  const commands = all
    .flatMap(({ command }) => command ?? [])
    .map((command, place, { length }) =>
      JSON.stringify({ at: now, ...command, ...(place === length - 1 && { mark }) }),
    );
  const logs = { commands, ...told };

  // This engine sets its own alarm, and so takes the lease: the room falls due for the others only if it fails to act.
  const wakeAt = earliest(wakeTimes(room.table, match));
  // A game that is over falls due once more, to be packed.
  const due = wakeAt === null && !isOver(match) ? null : Math.max(wakeAt ?? 0, now) + LEASE_MS;
  const summary = JSON.stringify(summaryOf(match));
  return { write: { game: JSON.stringify(match), summary, logs, due }, change, wakeAt };
}
