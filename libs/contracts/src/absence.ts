import type { GameSummary, Room, Seat, SeatCall } from './room';

// When a seat counts as absent. It goes by public facts alone, so a page can say what the server will.

/** How long a call must go unanswered for each of the things that it allows. */
export const ABSENT_AFTER_MS = { bot: 2 * 60_000, newcomer: 10 * 60_000 };

export type Position = Pick<GameSummary, 'turn' | 'phase' | 'waitingFor'>;

const isAwaited = ({ faction }: Seat, { waitingFor }: Position): boolean => !!faction && waitingFor.includes(faction);

/** A person who plays on into another phase has shown that they are there. */
export function standingCall({ call, away }: Seat, { turn, phase }: Position): SeatCall | null {
  return call && (away || (call.turn === turn && call.phase === phase)) ? call : null;
}

export function whyNotCall(seat: Seat, position: Position): string | null {
  if (seat.bot && !seat.away) return `${seat.name} is a bot.`;
  if (standingCall(seat, position)) return `${seat.name} has been called already.`;
  return seat.host || seat.away || isAwaited(seat, position) ? null : `The game is not waiting for ${seat.name}.`;
}

function timeText(ms: number): string {
  const [count, unit] =
    ms > 90 * 60_000 ? [ms / 3_600_000, 'hour'] : ms > 60_000 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
  return `${Math.ceil(count)} more ${unit}${Math.ceil(count) === 1 ? '' : 's'}`;
}

function whyNotAbsent(seat: Seat, position: Position, waitMs: number, now: number): string | null {
  const call = standingCall(seat, position);
  if (!call) return `Call ${seat.name} first, to give them time to answer.`;
  const left = Date.parse(call.at) + waitMs - now;
  return left > 0 ? `${seat.name} has ${timeText(left)} to answer the call.` : null;
}

export function whyNotGiveToBot(seat: Seat, position: Position, now: number): string | null {
  if (seat.bot) return 'A bot is playing that seat already.';
  if (!isAwaited(seat, position)) return `The game is not waiting for ${seat.name}.`;
  return whyNotAbsent(seat, position, ABSENT_AFTER_MS.bot, now);
}

/** It cannot be taken back, so it takes longer, and never less than the table's clock allows for one question. */
export function whyNotOffer(seat: Seat, position: Position, room: Pick<Room, 'clockMs'>, now: number): string | null {
  if (!seat.bot) return 'Only a seat that a bot is playing can be offered.';
  return seat.away ? whyNotAbsent(seat, position, Math.max(ABSENT_AFTER_MS.newcomer, room.clockMs), now) : null;
}

export function whyNotReplaceHost(host: Seat, position: Position, now: number): string | null {
  return host.away ? null : whyNotAbsent(host, position, ABSENT_AFTER_MS.bot, now);
}
