import { isLikeStronghold, location } from '@sietch/catalog';
import type { CardId, FactionId, Group, LocationId, PrivateState, Stack, Step, TerritoryId } from '@sietch/contracts';
import { standing, type Table } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { boardOf } from '../../table/board';
import { groupsAbroad, reservesToChoose, worldsOpenTo } from '../../table/homeworlds';
import { clearForcesIn, hasRoom, isInStorm, mayArrive, territoriesOf } from '../../table/occupancy';
import { countOf, isOnBoard, merged, RESERVES, territoryOf } from '../../table/stacks';

/** One kind of shipment that a faction may make. */
export interface ShipmentWay {
  id: string;
  label: string;
  rule: string;
  /** `abroad` is the homeworlds of others. A way from the board to the reserves serves those too. */
  from: 'reserves' | 'board' | 'abroad';
  /** `anywhere` is the board and every homeworld. */
  to: 'board' | 'reserves' | 'abroad' | 'anywhere';
  offPlanet: boolean;
  /** The share of the normal price that it costs. */
  rate: number;
  /** Its rate was agreed, and owes nothing to a discount. */
  agreed?: true;
  /** It takes at most this many forces, all for the price of one. */
  bulk?: number;
  /** The only territories that it reaches. */
  zone?: readonly TerritoryId[];
  intoStorm?: boolean;
  /** One of these cards must be played with it. */
  cards?: readonly CardId[];
  /** What it always ships, in place of forces from reserves. */
  cargo?: Stack;
  /** Forces from reserves go with its cargo, and each is paid for. */
  escorted?: true;
  /** A secret condition, which decides only whether the shipper is offered it. */
  able?: (own: PrivateState) => boolean;
  /** How many forces land, where that is not how many are paid for. */
  lands?: (own: PrivateState) => number;
  /** Only for one of the `grantedWays`: the question that offers it, which is put again if it is withdrawn. */
  grantedBy?: Step;
}

export const FROM_ORBIT: ShipmentWay = {
  id: 'reserves',
  label: 'Ship from reserves',
  rule: 'SHIP-2',
  from: 'reserves',
  to: 'board',
  offPlanet: true,
  rate: 1,
};

export function waysOf(table: Table, faction: FactionId): ShipmentWay[] {
  return modify(table, 'shipmentWays', [FROM_ORBIT], { faction });
}

/** SHIP-2: the normal price of one force. */
export function unitPrice(to: LocationId): number {
  return isOnBoard(to) && !isLikeStronghold(location(to).territory) ? 2 : 1;
}

export function priceOf(way: ShipmentWay, to: LocationId, count: number): number {
  return Math.ceil((way.bulk ? Math.min(count, 1) : count) * unitPrice(to) * way.rate);
}

/** The price of each number of forces, from none. */
export function pricesUpTo(way: ShipmentWay, to: LocationId, most: number): number[] {
  return span(0, most).map((count) => priceOf(way, to, count));
}

/** The most forces that a sum can ship. */
export function affordable(way: ShipmentWay, to: LocationId, spice: number): number {
  if (way.bulk) return priceOf(way, to, 1) <= spice ? way.bulk : 0;
  return way.rate === 0 ? Infinity : Math.floor(spice / (unitPrice(to) * way.rate));
}

/** The groups that a way can draw on. */
export function sourcesOf(table: Table, faction: FactionId, way: ShipmentWay): Group[] {
  const groups: Group[] = [];
  if (way.cargo && way.escorted)
    return [{ [RESERVES]: merged({ cargo: way.cargo, escort: standing(table, faction).reserves }) }];
  if (way.from === 'reserves') groups.push(way.cargo ? { [RESERVES]: way.cargo } : reservesToChoose(table, faction));
  if (way.from === 'board')
    groups.push(...territoriesOf(table, faction).map((id) => clearForcesIn(table, faction, id)));
  if (way.from === 'abroad' || way.to === 'reserves') groups.push(...groupsAbroad(table, faction));
  return groups.filter((group) => countOf(group) > 0);
}

/** Where a way can take a group: among all places, or among `only` one. */
export function landingsOf(
  table: Table,
  faction: FactionId,
  way: ShipmentWay,
  forces: Group,
  only?: LocationId,
): LocationId[] {
  if (way.to === 'reserves') return [RESERVES].filter((id) => id === (only ?? id));
  if (way.to === 'board') return landingsOnBoard(table, faction, way, forces, only);
  const worlds = worldsOpenTo(table, faction)
    .filter(({ native, location: id }) => !(id in forces) && (native !== faction || way.to === 'anywhere'))
    .map((world) => world.location)
    .filter((id) => id === (only ?? id));
  return way.to === 'abroad' ? worlds : [...landingsOnBoard(table, faction, way, forces, only), ...worlds];
}

/** SHIP-3, SHIP-4 */
function landingsOnBoard(
  table: Table,
  faction: FactionId,
  way: ShipmentWay,
  forces: Group,
  only?: LocationId,
): LocationId[] {
  const from = territoryOf(forces);
  return boardOf(table)
    .locations.filter(
      ({ id, territory }) =>
        id === (only ?? id) &&
        territory.id !== from &&
        (way.zone?.includes(territory.id) ?? true) &&
        (way.intoStorm || !isInStorm(table, id)) &&
        mayArrive(table, { faction, from, to: id, by: 'shipment' }) &&
        // Shipped forces keep nothing of what they were where they started.
        hasRoom(table, faction, null, territory),
    )
    .map(({ id }) => id);
}
