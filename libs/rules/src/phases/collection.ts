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

const gather = step<{ faction: FactionId; id: LocationId }>('collection.gather', (game, { faction, id }) => {
  const table = game.public;
  const amount = yieldOf(table, [faction], id);
  if (amount === 0 || hasShared(table, faction, id)) return [];
  const lot = lotAt(table, faction, id);
  const division = lot && modify(table, 'lotDivision', null, lot);
  if (division) return [division];
  changePile(table, id, -amount);
  payHarvest(game, { faction, location: id, amount, shared: false });
  const text = `${The(faction)} collected ${amount} spice in ${locationName(id)}.`;
  const rule = occupiesCity(table, faction) ? 'COLLECT-2' : 'COLLECT-1';
  log(game, 'spice.collected', rule, text, { faction, data: { location: id, amount } });
  return [];
});

/** STEPS-4 */
export const collectionPhase = step('collection', ({ public: table }) => [
  ...table.order.flatMap((faction) =>
    Object.keys(standing(table, faction).forces).map((id) => id in table.spice && gather({ faction, id })),
  ),
  moment('collection.gathered'),
  moment('collection.income'),
]);
