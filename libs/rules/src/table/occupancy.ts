import { isLikeStronghold, location, TERRITORIES, territory, type Territory } from '@sietch/catalog';
import type { FactionId, Group, LocationId, TerritoryId } from '@sietch/contracts';
import { allyOf, standing, type Table } from '../kernel/game';
import { distinct, groupBy } from '../kernel/lists';
import { modify } from '../kernel/plugins';
import { boardOf, isEnclave } from './board';
import { stackAt } from './homeworlds';
import { isLocation } from './stacks';

export interface Approach {
  faction: FactionId;
  /** Null from off the board. */
  from: TerritoryId | null;
  to: LocationId;
  /** The cause, as in a `Relocation`. */
  by: string;
}

const CITIES = TERRITORIES.filter(({ ornithopters }) => ornithopters).map(({ id }) => id);

export const isPolarSink = (id: TerritoryId): boolean => territory(id).terrain === 'polar-sink';

/** An enclave lies in no sector, and counts as in storm only where a rule has the storm shut it off. */
export function isInStorm(table: Table, id: LocationId): boolean {
  if (!isLocation(id)) return false;
  return isEnclave(table, id)
    ? modify(table, 'shutByStorm', false, { enclave: id })
    : location(id).sector === table.storm;
}

/** A copy of a faction's forces in some locations. */
export function forcesAt(table: Table, faction: FactionId, locations: readonly LocationId[]): Group {
  const group: Group = {};
  for (const id of locations) {
    const stack = stackAt(table, faction, id);
    if (stack) group[id] = { ...stack };
  }
  return group;
}

export function forcesIn(table: Table, faction: FactionId, id: TerritoryId): Group {
  return forcesAt(table, faction, territory(id).locations);
}

export function clearLocations(table: Table, id: TerritoryId): LocationId[] {
  return territory(id).locations.filter((place) => !isInStorm(table, place));
}

/** The forces in a territory that the storm does not pin. */
export function clearForcesIn(table: Table, faction: FactionId, id: TerritoryId): Group {
  return forcesAt(table, faction, clearLocations(table, id));
}

/** Advisors count. */
export function hasForcesIn(table: Table, faction: FactionId, id: TerritoryId): boolean {
  for (const place of territory(id).locations) if (stackAt(table, faction, place)) return true;
  return false;
}

/** On Arrakis. */
export function territoriesOf(table: Table, faction: FactionId): TerritoryId[] {
  return distinct(Object.keys(standing(table, faction).forces).map((id) => location(id).territory.id)).sort();
}

export function areAdvisors(table: Table, faction: FactionId, id: TerritoryId): boolean {
  return standing(table, faction).advisors.includes(id);
}

export function occupies(table: Table, faction: FactionId, id: TerritoryId): boolean {
  return hasForcesIn(table, faction, id) && !areAdvisors(table, faction, id);
}

export function occupants(table: Table, id: TerritoryId): FactionId[] {
  return table.order.filter((faction) => occupies(table, faction, id));
}

/** The strongholds that a faction or an alliance has to itself. */
export function strongholdsOf(table: Table, side: readonly FactionId[]): TerritoryId[] {
  return boardOf(table).strongholds.filter(
    (id) =>
      side.some((faction) => table.factions[faction] && occupies(table, faction, id)) &&
      table.order.every((faction) => side.includes(faction) || !occupies(table, faction, id)),
  );
}

/** MOVE-3, COLLECT-2 */
export function occupiesCity(table: Table, faction: FactionId): boolean {
  return CITIES.some((id) => occupies(table, faction, id));
}

/** The faction's ally, if the two may both stay in a territory and count as one there. It need not be there now. */
export function partnerIn(table: Table, faction: FactionId, id: TerritoryId): FactionId | null {
  const ally = allyOf(table, faction);
  return ally && modify(table, 'sharesWithAlly', false, { faction, territory: id }) ? ally : null;
}

/** Whether a faction and its partner both have fighters in a territory. */
export function isShared(table: Table, faction: FactionId, id: TerritoryId): boolean {
  const partner = partnerIn(table, faction, id);
  return partner !== null && occupies(table, faction, id) && occupies(table, partner, id);
}

/** Some factions in a territory, with partners put together. */
export function armiesAmong(table: Table, factions: FactionId[], id: TerritoryId): [FactionId, ...FactionId[]][] {
  const firstOfArmy = (faction: FactionId): FactionId | undefined =>
    factions.find((other) => other === faction || other === partnerIn(table, faction, id));
  return [...groupBy(factions, firstOfArmy).values()];
}

/** SHIP-4 */
export function isFull(table: Table, faction: FactionId, place: Territory): boolean {
  if (!isLikeStronghold(place)) return false;
  const { id } = place;
  const others = occupants(table, id).filter((other) => other !== faction && other !== partnerIn(table, faction, id));
  return others.length >= 2 && armiesAmong(table, others, id).length >= 2;
}

/** Whether there is room for forces that come from a territory, or from off the board. */
export function hasRoom(table: Table, faction: FactionId, from: TerritoryId | null, to: Territory): boolean {
  return !isFull(table, faction, to) || modify(table, 'arrivesAsAdvisors', false, { faction, from, to: to.id });
}

/** ALLY-4 to ALLY-6 */
export function meetsAlly(table: Table, faction: FactionId, id: TerritoryId): boolean {
  const ally = allyOf(table, faction);
  return ally !== null && hasForcesIn(table, ally, id) && !isPolarSink(id) && !partnerIn(table, faction, id);
}

export function isClosedToShipments(table: Table, id: LocationId): boolean {
  return modify(table, 'closedToShipments', false, { territory: location(id).territory.id });
}

/** Whether a place admits forces that come in some way, whatever the storm and its occupants. */
export function mayArrive(table: Table, approach: Approach): boolean {
  if (approach.by === 'shipment' && isClosedToShipments(table, approach.to)) return false;
  return !isEnclave(table, approach.to) || modify(table, 'mayArrive', true, approach);
}

/** Whether forces that come from a territory may stop in a location, the storm apart. */
export function mayStopIn(table: Table, approach: Approach): boolean {
  const { faction, from } = approach;
  const to = location(approach.to).territory;
  if (!mayArrive(table, approach)) return false;
  return to.id === from || (hasRoom(table, faction, from, to) && !meetsAlly(table, faction, to.id));
}

/** Whether a move or a ride that begins in one territory, or off the board, may end in a location. */
export function mayEndIn(
  table: Table,
  faction: FactionId,
  from: TerritoryId | null,
  id: LocationId,
  by = 'move',
): boolean {
  return !isInStorm(table, id) && mayStopIn(table, { faction, from, to: id, by });
}

/** BATTLE-1: the runs of a territory's locations that the storm does not divide. */
export function fieldsOf(table: Table, id: TerritoryId): LocationId[][] {
  const fields: LocationId[][] = [];
  for (const place of clearLocations(table, id)) {
    const joined = fields.find((field) => field.some((other) => location(other).neighbours.includes(place)));
    if (joined) joined.push(place);
    else fields.push([place]);
  }
  return fields;
}
