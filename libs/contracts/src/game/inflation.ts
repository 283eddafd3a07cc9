import type { Effect } from './state';

/** The id of the effect that stands for the Inflation token, once CHOAM has placed it. */
export const INFLATION = 'choam.inflation';

export type InflationFace = 'double' | 'cancel';

export interface Inflation {
  /** Null once the token has left the game. */
  face: InflationFace | null;
  flipped: boolean;
}

/** Undefined while the token has yet to be placed. */
export function inflationOf({ effects }: { effects: Effect[] }): Inflation | undefined {
  return effects.find(({ id }) => id === INFLATION)?.value as Inflation | undefined;
}
