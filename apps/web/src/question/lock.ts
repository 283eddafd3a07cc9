import type { Snapshot } from '@sietch/contracts';

export const SENDING = 'Sending your answer…';

/** Why a seat's controls take no answer, whatever the question. */
export function seatLock({ room, you }: Snapshot): string | null {
  if (room.seats.some(({ id, bot }) => id === you && bot)) return 'Locked while a bot has your seat';
  return room.paused ? 'Locked while the room is paused' : null;
}
