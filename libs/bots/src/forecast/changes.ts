import type { CardId, FactionId, LeaderId, LocationId, Stack } from '@sietch/contracts';
import { certain, isHome, sizeOf } from '@sietch/rules';
import { knownHand } from '../beliefs/hands';
import { handOf, type Camp, type Position, type Seat } from './position';

export const seatIn = ({ seats }: Position, faction: FactionId): Seat =>
  certain(
    seats.find((seat) => seat.faction === faction),
    faction,
  );

/** A faction that is not in the game is left out of it. */
export function changed(
  position: Position,
  faction: FactionId | null,
  change: (seat: Seat) => Partial<Seat>,
): Position {
  const { table, terrain, preparing } = position;
  const seats = position.seats.map((seat) => (seat.faction === faction ? { ...seat, ...change(seat) } : seat));
  return { table, terrain, preparing, seats };
}

export const paid = (position: Position, faction: FactionId | null, amount: number): Position =>
  amount === 0 ? position : changed(position, faction, ({ spice }) => ({ spice: Math.max(0, spice + amount) }));

const plus = (stack: Stack, { normal, elite }: Stack, times = 1): Stack => ({
  normal: stack.normal + times * normal,
  elite: stack.elite + times * elite,
});

const campOf = ({ ground, advisors }: Omit<Camp, keyof Stack>, { normal, elite }: Stack): Camp => ({
  ground,
  normal,
  elite,
  advisors,
});

function picked({ normal, elite }: Stack, count: number, elitesFirst: boolean): Stack {
  const elites = Math.min(elite, elitesFirst ? count : Math.max(0, count - normal));
  return { normal: Math.min(normal, count - elites), elite: elites };
}

export type Pool = 'reserves' | 'tanks';

/** Forces that go from some locations, emptying each before the next, or from off the board. */
export interface Transfer {
  from: readonly LocationId[] | Pool;
  to: LocationId;
  count: number;
  elitesFirst: boolean;
}

function lifted(seat: Seat, { from, count, elitesFirst }: Transfer): [Stack, Pick<Seat, 'camps' | Pool>] {
  const rest = { camps: seat.camps, reserves: seat.reserves, tanks: seat.tanks };
  const pool = typeof from === 'string' ? from : from.some((id) => isHome(seat.faction, id)) && 'reserves';
  if (pool) {
    const forces = picked(seat[pool], count, elitesFirst);
    rest[pool] = plus(seat[pool], forces, -1);
    return [forces, rest];
  }
  let forces: Stack = { normal: 0, elite: 0 };
  for (const id of from) {
    const camps: Camp[] = [];
    for (const camp of rest.camps) {
      const some = camp.ground.place.id === id && picked(camp, count - sizeOf(forces), elitesFirst);
      if (some) forces = plus(forces, some);
      if (!some) camps.push(camp);
      else if (sizeOf(some) < sizeOf(camp)) camps.push(campOf(camp, plus(camp, some, -1)));
    }
    rest.camps = camps;
  }
  return [forces, rest];
}

/** `to` may also be `reserves` or `tanks`. */
export function transferred(position: Position, faction: FactionId, transfer: Transfer): Position {
  return changed(position, faction, (seat) => {
    const [forces, rest] = lifted(seat, transfer);
    const to =
      transfer.to === 'tanks'
        ? 'tanks'
        : transfer.to === 'reserves' || isHome(faction, transfer.to)
          ? 'reserves'
          : null;
    if (to) rest[to] = plus(rest[to], forces);
    if (to || sizeOf(forces) === 0) return rest;
    const ground = position.terrain.ground(transfer.to);
    const there = rest.camps.find((camp) => camp.ground === ground);
    // BG-18, BG-19: arrivals take the side of those who are there, and else keep their own.
    const { advisors = false } =
      rest.camps.find((camp) => camp.ground.place.territory === ground.place.territory) ??
      seat.camps.find((camp) => camp.ground.place.id === transfer.from[0]) ??
      {};
    const joined = campOf({ ground, advisors }, there ? plus(there, forces) : forces);
    rest.camps = [...rest.camps.filter((camp) => camp !== there), joined];
    return rest;
  });
}

export const killed = (position: Position, faction: FactionId, from: readonly LocationId[], count: number): Position =>
  transferred(position, faction, { from, to: 'tanks', count, elitesFirst: false });

/** ALLY-6: the later of two allies loses what it leaves beside the other. */
export function turnEnded(position: Position, faction: FactionId): Position {
  const { ally, camps } = seatIn(position, faction);
  const done = changed(position, faction, () => ({ toAct: false }));
  const other = ally && faction !== 'ecaz' && ally !== 'ecaz' && seatIn(position, ally);
  if (!other || other.toAct) return done;
  const crowded = camps
    .map(({ ground }) => ground.place)
    .filter(
      ({ territory }) =>
        territory.terrain !== 'polar-sink' && other.camps.some(({ ground }) => ground.place.territory === territory),
    );
  return crowded.length === 0
    ? done
    : killed(
        done,
        faction,
        crowded.map(({ id }) => id),
        Infinity,
      );
}

/** Ends any other alliance of the two. With null, the faction is left alone. */
export function allied(position: Position, faction: FactionId, partner: FactionId | null): Position {
  const seats = position.seats.map((seat): Seat => {
    if (seat.faction === faction) return { ...seat, ally: partner };
    if (seat.faction === partner) return { ...seat, ally: faction };
    return seat.ally === faction || (partner && seat.ally === partner) ? { ...seat, ally: null } : seat;
  });
  return { ...position, seats };
}

/** BG-10 */
export const flipped = (position: Position, faction: FactionId, territory: string): Position =>
  changed(position, faction, ({ camps }) => ({
    camps: camps.map((camp) =>
      camp.ground.place.territory.id === territory ? { ...camp, advisors: !camp.advisors } : camp,
    ),
  }));

export const withHand = (position: Position, faction: FactionId, hand: readonly CardId[]): Position =>
  changed(position, faction, () => ({ hand: handOf(knownHand(hand), hand.length) }));

export const leaderKilled = (position: Position, faction: FactionId, dead: LeaderId | null): Position =>
  changed(position, faction, ({ leaders }) => ({ leaders: leaders.filter(({ id }) => id !== dead) }));

/** BATTLE-8 */
export const leaderUsed = (position: Position, faction: FactionId, used: LeaderId | null | undefined): Position =>
  changed(position, faction, ({ leaders }) => ({
    leaders: leaders.map((one) => (one.id === used ? { ...one, fresh: false } : one)),
  }));
