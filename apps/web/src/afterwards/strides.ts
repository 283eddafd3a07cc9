import type { Still } from './use-film';

export const STRIDES = ['step', 'phase', 'turn'] as const;
export type Stride = (typeof STRIDES)[number];

type Moment = Pick<Still, 'turn' | 'phase'>;

function begins(stills: Moment[], place: number, stride: Stride): boolean {
  const [before, still] = [stills[place - 1], stills[place]];
  return stride === 'step' || before?.turn !== still?.turn || (stride === 'phase' && before?.phase !== still?.phase);
}

/** The nearest start of a step, phase or turn in one direction, or else that end of the film. */
export function strideFrom(stills: Moment[], from: number, stride: Stride, direction: 1 | -1): number {
  const last = stills.length - 1;
  let place = from + direction;
  while (place > 0 && place < last && !begins(stills, place, stride)) place += direction;
  return Math.max(0, Math.min(place, last));
}
