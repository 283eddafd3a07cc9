import type { Territory } from '@sietch/catalog';
import type { Stack } from '@sietch/contracts';
import { sizeOf, stackAt, strongholdsNeededBy } from '@sietch/rules';
import { arsenalWith, chanceToKill, type Arsenal } from '../judgement/matchup';
import { FAR_FROM_THE_FREMEN } from '../judgement/raids';
import type { Position, Seat } from './position';
import type { Ground } from './terrain';

/** One faction's forces in one territory. */
export interface Army extends Stack {
  power: Power;
  /** Where the first of them stand. */
  ground: Ground;
  size: number;
  /** The spice that they stand on and could carry. */
  harvest: number;
  advisors: boolean;
  /** The largest enemy army that is there too. */
  foe: Army | null;
  /** How the ally's forces stand to it there, if it has any. */
  ally: 'partner' | 'crowding' | null;
}

/** A seat, with what follows from where everyone stands. */
export interface Power {
  seat: Seat;
  /** In storm order. */
  place: number;
  ally: Power | null;
  armies: Army[];
  arsenal: Arsenal;
  /** The strength of its best leader who can still fight this turn. */
  champion: number;
  flies: boolean;
  /** How many battles it has to fight, and its forces in them. */
  battles: number;
  engaged: number;
  /** The strongholds that its side needs, and how many more it would have to enter. */
  needed: number;
  short: number;
  /** The most that it could dial in each stronghold after a shipment and a move, or -1 if it cannot get there. */
  raids: number[];
}

export const areFriends = (one: Power, other: Power): boolean => one === other || one.ally === other;
export const holdsStronghold = ({ ground, advisors }: Army): boolean => ground.stronghold >= 0 && !advisors;

function armyOf(power: Power, ground: Ground, advisors: boolean): Army {
  return { power, ground, normal: 0, elite: 0, size: 0, harvest: 0, advisors, foe: null, ally: null };
}

function join(army: Army, { normal, elite }: Stack): void {
  army.normal += normal;
  army.elite += elite;
  army.size += normal + elite;
}

function powerOf(seat: Seat, place: number): Power {
  const power: Power = {
    seat,
    place,
    ally: null,
    armies: [],
    arsenal: arsenalWith(seat.hand, [seat.faction, seat.ally]),
    champion: seat.leaders.find(({ fresh }) => fresh)?.strength ?? 0,
    flies: seat.camps.some(({ ground, advisors }) => ground.place.territory.ornithopters && !advisors),
    battles: 0,
    engaged: 0,
    needed: 0,
    short: 0,
    raids: [],
  };
  for (const camp of seat.camps) {
    const { ground, advisors } = camp;
    let army = power.armies.find((known) => known.ground.place.territory === ground.place.territory);
    if (!army) power.armies.push((army = armyOf(power, ground, advisors)));
    join(army, camp);
    army.harvest += Math.min(ground.pile, sizeOf(camp) * (power.flies ? 3 : 2));
  }
  return power;
}

/** Reserves are an army where their world is invaded. */
function defendWorlds({ table }: Position, powers: readonly Power[]): void {
  for (const { ground } of powers.flatMap(({ armies }) => armies)) {
    const native = ground.world && powers.find(({ seat }) => seat.faction === ground.world?.native);
    const stack = native && stackAt(table, native.seat.faction, ground.place.id);
    if (!stack || native.armies.some((army) => army.ground === ground)) continue;
    const army = armyOf(native, ground, false);
    const { normal, elite } = native.seat.reserves;
    join(army, { normal: Math.min(normal, stack.normal), elite: Math.min(elite, stack.elite) });
    if (army.size > 0) native.armies.push(army);
  }
}

function confront({ terrain }: Territory, present: readonly Army[]): void {
  for (const army of present) {
    // BG-13
    if (present.length === 1) army.advisors = false;
    if (terrain === 'polar-sink') continue;
    for (const other of present) {
      if (other.power === army.power.ally) {
        // ECAZ-4
        army.ally = isWithEcaz(army.power) && !army.ground.world ? 'partner' : 'crowding';
      } else if (other !== army && !army.advisors && !other.advisors && other.size > (army.foe?.size ?? 0)) {
        army.foe = other;
      }
    }
    if (!army.foe || army.ground.inStorm) continue;
    army.power.battles++;
    army.power.engaged += army.size;
  }
}

const isWithEcaz = ({ seat }: Power): boolean => seat.faction === 'ecaz' || seat.ally === 'ecaz';

/** The spice that it pays for each force that it ships to a stronghold. */
function fareTo({ faction, ally }: Seat, { place }: Ground): number {
  if (faction === 'fremen' && place.territory.id !== FAR_FROM_THE_FREMEN) return 0;
  return faction === 'guild' || ally === 'guild' ? 0.5 : faction === 'fremen' ? Infinity : 1;
}

export const usualRange = ({ flies, seat }: Power): number => (flies ? 3 : seat.faction === 'fremen' ? 2 : 1);

/** The spice that an ally keeps for itself. */
const KEPT_BACK = 8;

function raidOn(power: Power, target: Ground): number {
  const { seat, ally } = power;
  let [marching, elite] = [0, 0];
  for (const army of power.armies) {
    const { ground } = army;
    if (ground === target || (ground.borders[target.stronghold] ?? Infinity) > usualRange(power)) continue;
    const free = army.size - (holdsStronghold(army) ? 1 : 0);
    if (free <= marching) continue;
    marching = free;
    elite = Math.min(free, army.elite);
  }
  const fare = fareTo(seat, target);
  const allowance = Math.max(0, (ally?.seat.spice ?? 0) - KEPT_BACK);
  const shipped = Math.min(sizeOf(seat.reserves), fare === 0 ? Infinity : Math.floor((seat.spice + allowance) / fare));
  if (marching + shipped === 0) return -1;
  elite += Math.min(shipped, seat.reserves.elite);
  const paid = shipped === 0 ? 0 : Math.max(0, shipped * fare - allowance);
  return seat.dial({ normal: marching + shipped - elite, elite }, seat.spice - paid);
}

export function powersIn(position: Position): Power[] {
  const { seats, terrain, table } = position;
  const powers = seats.map(powerOf);
  for (const power of powers) power.ally = powers.find(({ seat }) => seat.faction === power.seat.ally) ?? null;
  if (table.homeworlds) defendWorlds(position, powers);
  const byTerritory = new Map<Territory, Army[]>();
  for (const { armies } of powers) {
    for (const army of armies) {
      const present = byTerritory.get(army.ground.place.territory);
      if (present) present.push(army);
      else byTerritory.set(army.ground.place.territory, [army]);
    }
  }
  for (const [territory, present] of byTerritory) confront(territory, present);
  for (const power of powers) {
    const { seat, ally } = power;
    power.needed = strongholdsNeededBy(table, ally ? 2 : 1) - Math.max(seat.extras, ally?.seat.extras ?? 0);
    power.short = power.needed;
    for (const target of terrain.strongholds) {
      const present = byTerritory.get(target.place.territory);
      if (present?.some((army) => !army.advisors && areFriends(power, army.power))) power.short--;
      power.raids.push(raidOn(power, target));
    }
  }
  return powers;
}

/** The chance that one side's weapon kills the other's leader. Without a leader it plays no card (BATTLE-10). */
export const deadliness = (power: Power, target: Power): number =>
  power.champion > 0 ? chanceToKill(power.arsenal, target.arsenal) : 0;

/** By how much one side's leader is likely to outweigh the other's. */
export function leadOf(power: Power, foe: Power): number {
  return power.champion * (1 - deadliness(foe, power)) - foe.champion * (1 - deadliness(power, foe));
}

/** The chance that a side can call the other's leader a traitor: mostly the best is played, and else the next. */
export function treacheryOf({ seat }: Power, { seat: { leaders } }: Power): number {
  let [chance, played] = [0, 0.6];
  for (const { id, fresh } of leaders) {
    if (!fresh) continue;
    chance += played * seat.betrays(id);
    played *= 0.4;
  }
  return chance;
}
