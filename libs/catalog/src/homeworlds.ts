import type { FactionId, HomeworldId, LocationId } from '@sietch/contracts';

export interface Homeworld {
  id: HomeworldId;
  name: string;
  location: LocationId;
  native: FactionId;
  /** How many of its native's forces keep it high. */
  threshold: number;
  battleValue: { high: number; low: number };
  /** What its occupier collects. */
  income: number;
  /** A second world, in the Advanced game only, that houses its native's elite forces and counts no others. */
  elite: boolean;
}

function world(
  id: HomeworldId,
  name: string,
  native: FactionId,
  threshold: number,
  [high, low]: [number, number],
  income: number,
): Homeworld {
  return { id, name, location: `${id}:0`, native, threshold, battleValue: { high, low }, income, elite: false };
}

export const HOMEWORLDS: Readonly<Record<HomeworldId, Homeworld>> = {
  caladan: world('caladan', 'Caladan', 'atreides', 6, [2, 2], 2),
  'giedi-prime': world('giedi-prime', 'Giedi Prime', 'harkonnen', 7, [2, 2], 2),
  'southern-hemisphere': world('southern-hemisphere', 'Southern Hemisphere', 'fremen', 3, [2, 2], 0),
  kaitain: world('kaitain', 'Kaitain', 'emperor', 5, [2, 3], 2),
  'salusa-secundus': { ...world('salusa-secundus', 'Salusa Secundus', 'emperor', 2, [3, 2], 0), elite: true },
  junction: world('junction', 'Junction', 'guild', 5, [2, 2], 2),
  'wallach-ix': world('wallach-ix', 'Wallach IX', 'bene-gesserit', 11, [3, 2], 1),
  ix: world('ix', 'Ix', 'ixians', 5, [2, 2], 2),
  tleilax: world('tleilax', 'Tleilax', 'tleilaxu', 9, [2, 2], 2),
  tupile: world('tupile', 'Tupile', 'choam', 11, [2, 2], 2),
  richese: world('richese', 'Richese', 'richese', 10, [2, 2], 1),
  ecaz: world('ecaz', 'Ecaz', 'ecaz', 7, [2, 2], 2),
  grumman: world('grumman', 'Grumman', 'moritani', 8, [2, 2], 2),
};

const BY_PLACE = new Map(
  Object.values(HOMEWORLDS).flatMap((entry) => [entry.id, entry.location].map((place) => [place, entry] as const)),
);

/** The homeworld that a location or a territory is, if it is one. */
export const homeworldAt = (place: string): Homeworld | undefined => BY_PLACE.get(place);
