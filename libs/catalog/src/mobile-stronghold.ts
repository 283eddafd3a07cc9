import type { LocationId } from '@sietch/contracts';

const SPICE_PER_PASSENGER = 2;

/** HMS-6, HMS-7: what the stronghold takes from each pile on a route. The rules and the table's preview share it. */
export function takenAlong(
  route: readonly LocationId[],
  piles: Readonly<Record<LocationId, number>>,
  passengers: number,
): Record<LocationId, number> {
  const taken: Record<LocationId, number> = {};
  for (const id of route) {
    const amount = Math.min(piles[id] ?? 0, (taken[id] ?? 0) + SPICE_PER_PASSENGER * passengers);
    if (amount > 0) taken[id] = amount;
  }
  return taken;
}
