// Homeworlds as places. Forces on them are never in `standing.forces`, so a walk over the board does not meet them.
import { forcesOnWorld, homeworldAt, homeworldsOf, worldsInPlay, type Homeworld } from '@sietch/catalog';
import {
  FORCE_KINDS,
  type FactionId,
  type Group,
  type HomeworldId,
  type LocationId,
  type Stack,
} from '@sietch/contracts';
import { allyOf, standing, type Table } from '../kernel/game';
import { RESERVES, sizeOf, stackOf } from './stacks';

export { homeworldsOf, isHigh, isLow, occupierOf, worldsInPlay } from '@sietch/catalog';

/** Whether a place is a faction's reserves, by that name or as one of its own worlds. */
export function isHome(faction: FactionId, place: string): boolean {
  return place === RESERVES || homeworldAt(place)?.native === faction;
}

/** A faction's forces in a location, on Arrakis or off it. Not to be changed. */
export function stackAt(table: Table, faction: FactionId, id: LocationId): Stack | undefined {
  const world = table.homeworlds && homeworldAt(id);
  if (!world) return standing(table, faction).forces[id];
  const stack = forcesOnWorld(table, faction, world.id);
  return sizeOf(stack) > 0 ? stack : undefined;
}

/** The worlds on which a faction has forces, its own included. */
export function worldsWith(table: Table, faction: FactionId): HomeworldId[] {
  return worldsInPlay(table).flatMap(({ id, location }) => (stackAt(table, faction, location) ? [id] : []));
}

/** The factions with forces on a world that is not theirs, in storm order. */
export function invadersOf(table: Table, { native, location }: Homeworld): FactionId[] {
  return table.order.filter((faction) => faction !== native && stackAt(table, faction, location));
}

/** A faction's reserves world by world. */
export function reservesByWorld(table: Table, faction: FactionId): Group {
  return Object.fromEntries(
    homeworldsOf(table, faction).flatMap(({ location }) => {
      const stack = stackAt(table, faction, location);
      return stack ? [[location, stack]] : [];
    }),
  );
}

/** The reserves as a group to choose from: world by world only if one kind of force stands on two. */
export function reservesToChoose(table: Table, faction: FactionId): Group {
  const byWorld = reservesByWorld(table, faction);
  const isSplit = FORCE_KINDS.some((kind) => Object.values(byWorld).filter((stack) => stack[kind] > 0).length > 1);
  return isSplit ? byWorld : { [RESERVES]: standing(table, faction).reserves };
}

/** HOME-7: follows a change to the reserves. Unless a world is named, each kind goes to its own and leaves it first. */
export function adjustGarrison(table: Table, faction: FactionId, place: string, change: Stack, sign: 1 | -1): void {
  const [, second] = homeworldsOf(table, faction);
  const garrison = second && table.homeworlds?.[second.id]?.garrison;
  if (!garrison) return;
  const { reserves } = standing(table, faction);
  if (place === RESERVES) {
    garrison.elite = Math.max(0, garrison.elite + sign * change.elite);
    garrison.normal = Math.min(garrison.normal, reserves.normal);
  }
  for (const kind of FORCE_KINDS) {
    if (place === second.location) garrison[kind] += sign * change[kind];
    if (garrison[kind] < 0 || garrison[kind] > reserves[kind])
      throw new Error(`${faction} has too few forces on ${place}.`);
  }
}

/** HOME-12: the worlds that a faction may send forces to, its own included. */
export function worldsOpenTo(table: Table, faction: FactionId): Homeworld[] {
  const ally = allyOf(table, faction);
  return worldsInPlay(table).filter(
    ({ native, location }) => !ally || (native !== ally && !stackAt(table, ally, location)),
  );
}

/** A faction's forces on other factions' worlds, as one group for each. */
export function groupsAbroad(table: Table, faction: FactionId): Group[] {
  const { abroad = {} } = standing(table, faction);
  return Object.keys(abroad)
    .sort()
    .map((id) => ({ [id]: { ...stackOf(), ...abroad[id] } }));
}
