import { DISCOVERY_IDS, type LocationId, type TerritoryId } from '@sietch/contracts';
import board from './data/board.json';
import { DISCOVERIES } from './discovery';
import { HOMEWORLDS } from './homeworlds';
import { lookup } from './lookup';

export type Terrain = 'sand' | 'rock' | 'stronghold' | 'polar-sink' | 'discovered' | 'homeworld';

export interface Territory {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  /** In storm order. */
  locations: readonly LocationId[];
  /** By the Shield Wall. */
  sheltered: boolean;
  ornithopters: boolean;
  spiceBlow: { location: LocationId; amount: number } | null;
}

export interface Location {
  id: LocationId;
  /** With its sector, where the territory has several. */
  name: string;
  territory: Territory;
  sector: number;
  /** On the printed board. */
  neighbours: readonly LocationId[];
}

export const SECTOR_COUNT: number = board.sectorCount;
export const STORM_START: number = board.stormStartSector;
export const CIRCLE_SECTORS: readonly number[] = board.playerCircleSectors;
export const FREMEN_LANDING_ZONE: readonly TerritoryId[] = board.fremenLandingZone;
export const POLAR_SINK: LocationId = 'polar-sink:0';

export const TERRITORIES: readonly Territory[] = board.territories.map((entry) => ({
  id: entry.id,
  name: entry.name,
  terrain: entry.terrain as Terrain,
  locations: entry.sectors.map((sector) => `${entry.id}:${sector}`),
  sheltered: entry.sheltered ?? false,
  ornithopters: entry.ornithopters ?? false,
  spiceBlow: entry.spiceBlow
    ? { location: `${entry.id}:${entry.spiceBlow.sector}`, amount: entry.spiceBlow.amount }
    : null,
}));

const neighbours: Record<LocationId, LocationId[]> = board.locations;

export const LOCATIONS: readonly Location[] = TERRITORIES.flatMap((territory) =>
  territory.locations.map((id) => {
    const sector = Number(id.slice(territory.id.length + 1));
    const name = territory.locations.length > 1 ? `${territory.name} (sector ${sector})` : territory.name;
    return { id, name, territory, sector, neighbours: neighbours[id] ?? [] };
  }),
);

export const STRONGHOLDS: readonly TerritoryId[] = TERRITORIES.filter(({ terrain }) => terrain === 'stronghold').map(
  ({ id }) => id,
);

function enclave(id: TerritoryId, name: string, terrain: Terrain): Location {
  const place = `${id}:0`;
  const inside = { id, name, terrain, locations: [place], sheltered: false, ornithopters: false, spiceBlow: null };
  return { id: place, name, territory: inside, sector: 0, neighbours: [] };
}

/** HMS-1 */
export const MOBILE_STRONGHOLD: Location = enclave(
  'hidden-mobile-stronghold',
  'Hidden Mobile Stronghold',
  'stronghold',
);

/** DISC-23, DISC-29 */
export const DISCOVERED_LOCATIONS: readonly Location[] = DISCOVERY_IDS.filter(
  (id) => DISCOVERIES[id].kind === 'location',
).map((id) => enclave(id, DISCOVERIES[id].name, id === 'jacurutu-sietch' ? 'stronghold' : 'discovered'));

/** DISC-25, DISC-27: whether a territory has a stronghold's price of shipment and its limit of two factions. */
export const isLikeStronghold = ({ terrain }: Territory): boolean =>
  terrain === 'stronghold' || terrain === 'discovered';

/** Territories of one location that are not printed on the board. A game's state says which it has, and where. */
export const ENCLAVES: readonly Location[] = [MOBILE_STRONGHOLD, ...DISCOVERED_LOCATIONS];

/** HOME-2: forces stand and battle there as in a territory, but no board includes them. */
export const OFF_ARRAKIS: readonly Location[] = Object.values(HOMEWORLDS).map(({ id, name }) =>
  enclave(id, name, 'homeworld'),
);

export const territory: (id: TerritoryId) => Territory = lookup('territory', [
  ...TERRITORIES,
  ...[...ENCLAVES, ...OFF_ARRAKIS].map((place) => place.territory),
]);
export const location: (id: LocationId) => Location = lookup('location', [...LOCATIONS, ...ENCLAVES, ...OFF_ARRAKIS]);

/** The sector that lies `distance` counterclockwise of another. */
export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTOR_COUNT) + 1;
}
