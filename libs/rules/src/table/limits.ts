import type { TerritoryId } from '@sietch/contracts';

/** Forces that a shipment or a move brings to a territory. */
export interface Arrival {
  territory: TerritoryId;
  count: number;
}

/** Narrows a decision to the choices that pass. Null stands for doing nothing. */
export type Limit<Choice> = (choice: Choice | null) => boolean;

export const unlimited = (): boolean => true;

/** Joins limits into one, leaving out each that no choice could keep along with those before it (TRUTH-6). */
export function keepable<Choice>(limits: Limit<Choice>[], choices: () => Choice[]): Limit<Choice> {
  if (limits.length === 0) return unlimited;
  let open = [null, ...choices()];
  const binding = limits.filter((limit) => {
    const kept = open.filter(limit);
    if (kept.length > 0) open = kept;
    return kept.length > 0;
  });
  return (choice) => binding.every((limit) => limit(choice));
}

export interface Bounds {
  min: number;
  max: number;
}

/** The least and the greatest number in a range that pass a test. */
export function narrowed(min: number, max: number, passes: (count: number) => boolean): Bounds | null {
  let [low, high] = [min, max];
  while (low <= high && !passes(low)) low++;
  while (high > low && !passes(high)) high--;
  return low <= high ? { min: low, max: high } : null;
}
