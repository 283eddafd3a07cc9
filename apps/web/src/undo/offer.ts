import { PHASE_NAMES } from '@sietch/catalog';
import type { Room, Seat, UndoPoint } from '@sietch/contracts';

/** The people whose word an offer still needs. */
export function undecided({ seats, undo }: Room): Seat[] {
  return seats.filter(({ id, bot }) => undo && !bot && !undo.agreed.includes(id));
}

export const awaitsVoteOf = (room: Room, you: string | null): boolean => undecided(room).some(({ id }) => id === you);

export function momentOf({ turn, phase }: UndoPoint): string {
  return phase === 'setup' ? PHASE_NAMES.setup : `${PHASE_NAMES[phase]}, turn ${turn}`;
}
