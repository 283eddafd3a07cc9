import { isLastTurn, type Mind } from '../mind';

/** What is left over when the game ends is worth nothing. */
const LEFTOVER = 0.05;

export const forceWorth = (mind: Mind): number => (isLastTurn(mind) ? LEFTOVER : mind.style.force);

/** One more spice means less to the rich. */
export function spiceWorth(mind: Mind): number {
  return isLastTurn(mind) ? LEFTOVER : Math.min(1, Math.max(0.35, 1.3 - mind.own.spice / 30));
}
