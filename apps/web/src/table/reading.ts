import {
  FACTIONS,
  forcesOnWorld,
  homeworldAt,
  location,
  LOCATIONS,
  type Location,
  type Territory,
} from '@sietch/catalog';
import {
  type DiscoveryId,
  type DiscoveryToken,
  type FactionId,
  findFrame,
  type Group,
  type LeaderId,
  type LeaderState,
  type LocationId,
  type PrivateState,
  type PublicState,
  type Race,
  type Stack,
  type Standing,
  type TerritoryId,
  TERROR_IDS,
  type TerrorId,
  type View,
} from '@sietch/contracts';

export interface Garrison {
  faction: FactionId;
  stack: Stack;
  advisors: boolean;
}

/** In storm order. */
export function standings(table: PublicState): [FactionId, Standing][] {
  return table.order.flatMap((faction) => {
    const standing = table.factions[faction];
    return standing ? [[faction, standing]] : [];
  });
}

/** The printed locations, and the enclaves that this game has. */
export function locationsInPlay({ enclaves = {} }: PublicState): Location[] {
  return [...LOCATIONS, ...Object.keys(enclaves).map(location)];
}

export function garrisons(table: PublicState, at: LocationId): Garrison[] {
  return standings(table)
    .flatMap(([faction, { forces, advisors }]) => {
      const world = homeworldAt(at);
      const stack = world ? forcesOnWorld(table, faction, world.id) : forces[at];
      return stack && (stack.normal || stack.elite || stack.token)
        ? [{ faction, stack, advisors: advisors.includes(location(at).territory.id) }]
        : [];
    })
    .sort((a, b) => a.faction.localeCompare(b.faction));
}

/** A faction's forces in some locations, on Arrakis or off it. */
export function forcesAt(table: PublicState, faction: FactionId, places: readonly LocationId[]): Stack {
  const own = places.flatMap((at) =>
    garrisons(table, at)
      .filter((garrison) => garrison.faction === faction)
      .map(({ stack }) => [at, stack]),
  );
  return sum(Object.fromEntries(own));
}

export function sum(group: Group, places: readonly LocationId[] = Object.keys(group)): Stack {
  const total = (kind: keyof Stack): number => places.reduce((count, at) => count + (group[at]?.[kind] ?? 0), 0);
  return { normal: total('normal'), elite: total('elite'), token: total('token') };
}

export function handLimitOf(table: PublicState, faction: FactionId): number {
  return table.factions[faction]?.handLimit ?? FACTIONS[faction].handLimit;
}

export function wallStands(table: PublicState): boolean {
  return !table.treachery.removed.includes('family-atomics');
}

/** STORM-6, STORM-7: whether the storm destroys what stands in a territory. */
export function isExposed(table: PublicState, { terrain, sheltered }: Territory): boolean {
  return sheltered ? !wallStands(table) : terrain === 'sand';
}

/** Every leader's state, as far as this viewer knows it. */
export function knownLeaders(game: View): Record<LeaderId, LeaderState> {
  return { ...game.public.leaders, ...game.private?.hiddenLeaders };
}

/** Spice that is not committed, counting as free what is held for the purpose `except`. */
export function freeSpiceOf({ spice, reserved }: PrivateState, except?: string): number {
  return Object.entries(reserved).reduce(
    (free, [purpose, held]) => free - (purpose === except ? 0 : held.spice),
    spice,
  );
}

export function sideOf({ sides }: Race, faction: FactionId): Race['sides'][number] | undefined {
  return sides.find(({ factions }) => factions.includes(faction));
}

/** How many sectors the viewer knows that the storm is about to cross. */
export function stormHeading({ public: table, private: own }: View): number | undefined {
  const storm = findFrame(table, 'storm');
  // Its distance stands at 0 until the dials are revealed.
  return storm && (storm.distance > 0 || storm.controlled) ? storm.distance : own?.nextStorm;
}

export function knownFace(game: View, token: DiscoveryToken): DiscoveryId | undefined {
  return token.face ?? game.private?.seenDiscoveries?.[token.id];
}

/** The Terror tokens in a territory, each with its face if this viewer knows it. */
export function terrorIn(game: View, id: TerritoryId): (TerrorId | null)[] {
  const known = TERROR_IDS.filter((token) => game.private?.terror?.[token] === id);
  return Array.from({ length: game.public.terror?.placed[id] ?? 0 }, (_, place) => known[place] ?? null);
}
