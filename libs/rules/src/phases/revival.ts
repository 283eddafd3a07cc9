import { FACTIONS, leader, leadersOf } from '@sietch/catalog';
import type { FactionId, LeaderId, Step } from '@sietch/contracts';
import { choice, menu, offer, plainOffer, preselect, type Offer } from '../kernel/forms';
import { frameOf, within } from '../kernel/frames';
import { behindShield, certain, type Game, type Table } from '../kernel/game';
import { extraOffers, modify, moment } from '../kernel/plugins';
import { freeSpice } from '../kernel/reservations';
import { listed, question, step } from '../kernel/steps';
import { deadLeaders, leadersKnownTo, type Leaders } from '../table/leaders';
import { revivableForces, reviveForces, reviveLeader } from '../table/revive';
import { pay } from '../table/spice';
import { countOf, forcesField, groupOf, merged, TANKS } from '../table/stacks';
import { leaderOption } from '../table/words';

export interface RevivalTerms {
  free: number;
  limit: number;
  /** For each force that is not free. */
  price: number;
}

/** REVIVE-1, REVIVE-5: what is left of a faction's terms in this phase. */
export function revivalTerms(table: Table, faction: FactionId): RevivalTerms {
  const usual = { free: FACTIONS[faction].freeRevivals, limit: 3, price: 2 };
  const { free, limit, price } = modify(table, 'revivalTerms', usual, { faction });
  const used = frameOf(table, 'revival').forces[faction] ?? 0;
  return { free: Math.max(0, free - used), limit: limit - used, price };
}

/** REVIVE-3, REVIVE-4 */
function revivableLeaders(leaders: Leaders, faction: FactionId): LeaderId[] {
  const dead = deadLeaders(leaders, faction);
  if (dead.length === 0) return dead;
  const own = leadersOf(faction).map((id) => certain(leaders[id], id));
  const fewestDeaths = Math.min(...own.filter(({ heldBy }) => heldBy === faction).map(({ deaths }) => deaths));
  return dead.filter((id) => certain(leaders[id], id).deaths <= fewestDeaths);
}

function mayRevive(table: Table, faction: FactionId): boolean {
  const forces = revivalTerms(table, faction).limit > 0 && countOf(revivableForces(table, faction)) > 0;
  const hidden = table.hiddenLeaders.filter(({ owner }) => owner === faction);
  const neverDied = leadersOf(faction).filter((id) => {
    const { heldBy, deaths } = certain(table.leaders[id], id);
    return heldBy === faction && deaths === 0;
  });
  // A hidden leader may be the one that opens the cycle, so the table has to allow for it.
  const cycleOpen =
    hidden.length > 0 ? neverDied.length <= hidden.length : revivableLeaders(table.leaders, faction).length > 0;
  const leaders = cycleOpen && !frameOf(table, 'revival').leaders.includes(faction);
  return modify(table, 'mayRevive', forces || leaders, { faction });
}

function finish(table: Table, faction: FactionId): Step {
  frameOf(table, 'revival').done.push(faction);
  return moment('revival.done', { faction });
}

/** Nobody is asked who, as all can see, has nothing left to revive. */
const excuseIdle = step('revival.excuseIdle', ({ public: table }) =>
  stillReviving(table).map((faction) => !mayRevive(table, faction) && finish(table, faction)),
);

function stillReviving(table: Table): FactionId[] {
  const { done } = frameOf(table, 'revival');
  return table.order.filter((faction) => !done.includes(faction));
}

const priceInWords = (price: number): string => (price > 0 ? `for ${price} spice` : 'for free');

function forcesOffer(game: Game, faction: FactionId): Offer | false {
  const table = game.public;
  const { free, limit, price } = revivalTerms(table, faction);
  const tanks = revivableForces(table, faction);
  const most = Math.min(limit, countOf(tanks), free + Math.floor(freeSpice(behindShield(game, faction)) / price));
  if (most <= 0) return false;
  const terms = free >= most ? 'free' : `${free > 0 ? `${free} free, then ` : ''}${price} spice each`;
  const field = forcesField(faction, tanks, 1, most);
  const usual = Math.min(free, most, merged(tanks).normal);
  return offer(
    { id: 'forces', label: `Revive forces (${terms})` },
    [usual > 0 ? preselect(field, { [`${TANKS}/normal`]: usual }) : field],
    (answer) => {
      const forces = groupOf(answer.forces);
      const cost = Math.max(0, countOf(forces) - free) * price;
      const revival = frameOf(table, 'revival');
      revival.forces[faction] = (revival.forces[faction] ?? 0) + countOf(forces);
      pay(game, faction, 'bank', cost);
      reviveForces(game, faction, forces, 'REVIVE-1', priceInWords(cost));
    },
  );
}

function leaderOffer(game: Game, faction: FactionId): Offer | false {
  const revival = frameOf(game.public, 'revival');
  if (revival.leaders.includes(faction)) return false;
  const own = behindShield(game, faction);
  const affordable = revivableLeaders(leadersKnownTo(game.public, own), faction).filter(
    (id) => leader(id).strength <= freeSpice(own),
  );
  if (affordable.length === 0) return false;
  return offer(
    { id: 'leader', label: 'Revive a leader (its strength in spice)' },
    [choice('leader', 'Leader', affordable.map(leaderOption))],
    ({ leader: id }) => {
      const { strength } = leader(id);
      revival.leaders.push(faction);
      pay(game, faction, 'bank', strength);
      reviveLeader(game, faction, id, 'REVIVE-2', priceInWords(strength));
    },
  );
}

const revive = question('revival.revive', {
  repeats: true,
  who: stillReviving,
  ask: (game, _args, faction) => {
    const { resolve, ...asked } = menu('Revival: bring forces and leaders back from the tanks', [
      forcesOffer(game, faction),
      leaderOffer(game, faction),
      ...extraOffers(game, 'revival', { faction }),
      plainOffer('done', 'Done', () => [finish(game.public, faction)]),
    ]);
    return { ...asked, resolve: (answer) => [...listed(resolve(answer)), excuseIdle()] };
  },
});

export const revivalPhase = step('revival', () => [
  within({ kind: 'revival', done: [], forces: {}, leaders: [] }, [excuseIdle(), revive()]),
]);
