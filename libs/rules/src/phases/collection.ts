import { location } from '@sietch/catalog';
import { FORCE_KINDS, type FactionId, type LocationId, type TerritoryId } from '@sietch/contracts';
import { sideOf, standing, type Game, type Table } from '../kernel/game';
import { sum } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { step } from '../kernel/steps';
import { harvests, payHarvest } from '../table/income';
import { areAdvisors, occupiesCity, partnerIn } from '../table/occupancy';
import { changePile } from '../table/spice';
import { locationName, The } from '../table/words';

/** Spice that two partners gather together in one territory. It lies on the board until it is divided. */
export interface Lot {
  territory: TerritoryId;
  members: [FactionId, FactionId];
  piles: Record<LocationId, number>;
}

/** COLLECT-1, COLLECT-2: the most spice that a faction can gather in a location. */
function capacityOf(table: Table, faction: FactionId, id: LocationId): number {
  const stack = standing(table, faction).forces[id];
  if (!stack || areAdvisors(table, faction, location(id).territory.id)) return 0;
  const usual = occupiesCity(table, faction) ? 3 : 2;
  const forces = modify(table, 'gatherers', stack, { faction });
  return sum(FORCE_KINDS.map((kind) => forces[kind] * modify(table, 'collectionRate', usual, { faction, kind })));
}

function yieldOf(table: Table, factions: FactionId[], id: LocationId): number {
  return Math.min(table.spice[id] ?? 0, sum(factions.map((faction) => capacityOf(table, faction, id))));
}

function lotAt(table: Table, faction: FactionId, id: LocationId): Lot | null {
  const { id: territory, locations } = location(id).territory;
  const partner = partnerIn(table, faction, territory);
  if (!partner) return null;
  const members: Lot['members'] = [faction, partner];
  if (!members.every((member) => locations.some((place) => yieldOf(table, [member], place) > 0))) return null;
  const piles = locations.map((place) => [place, yieldOf(table, members, place)] as const);
  return { territory, members, piles: Object.fromEntries(piles.filter(([, amount]) => amount > 0)) };
}

/** Takes a lot off the board. `share` goes to one member, and the rest to the other. */
export function divideLot(game: Game, { members, piles }: Lot, taker: FactionId, share: number): void {
  let owed = share;
  for (const [id, pile] of Object.entries(piles)) {
    changePile(game.public, id, -pile);
    const taken = Math.min(owed, pile);
    owed -= taken;
    for (const faction of members) {
      const amount = faction === taker ? taken : pile - taken;
      if (amount > 0) payHarvest(game, { faction, location: id, amount, shared: true });
    }
  }
}

/** A lot is all that its two members gather in its territory. */
function hasShared(table: Table, faction: FactionId, id: LocationId): boolean {
  const { locations } = location(id).territory;
  return harvests(table).some(
    (taken) => taken.shared && sideOf(table, faction).includes(taken.faction) && locations.includes(taken.location),
  );
}

interface Gatherer {
  faction: FactionId;
  id: LocationId;
}

function dueTo(table: Table, { faction, id }: Gatherer): number {
  return hasShared(table, faction, id) ? 0 : yieldOf(table, [faction], id);
}

const shareLot = step<Gatherer>('collection.shareLot', ({ public: table }, gatherer) => {
  const lot = dueTo(table, gatherer) > 0 && lotAt(table, gatherer.faction, gatherer.id);
  return [lot && modify(table, 'lotDivision', null, lot)];
});

const gather = step<Gatherer>('collection.gather', (game, { faction, id }) => {
  const table = game.public;
  const amount = dueTo(table, { faction, id });
  if (amount === 0) return;
  changePile(table, id, -amount);
  payHarvest(game, { faction, location: id, amount, shared: false });
  const text = `${The(faction)} collected ${amount} spice in ${locationName(id)}.`;
  const rule = occupiesCity(table, faction) ? 'COLLECT-2' : 'COLLECT-1';
  log(game, 'spice.collected', rule, text, { faction, data: { location: id, amount } });
});

/** STEPS-4. Lots are asked about first, so that nobody can spend a harvest before what is owed on it is taken. */
export const collectionPhase = step('collection', ({ public: table }) => {
  const gatherers = table.order.flatMap((faction) =>
    Object.keys(standing(table, faction).forces).flatMap((id) => (id in table.spice ? [{ faction, id }] : [])),
  );
  return [
    ...gatherers.map((gatherer) => shareLot(gatherer)),
    ...gatherers.map((gatherer) => gather(gatherer)),
    moment('collection.gathered'),
    moment('collection.income'),
  ];
});
