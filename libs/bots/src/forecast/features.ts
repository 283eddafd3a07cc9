import { FACTION_IDS } from '@sietch/contracts';
import { LAST_TURN, SECTOR_COUNT, worldsInPlay } from '@sietch/catalog';
import { sizeOf, standing, tokensOf } from '@sietch/rules';
import { clamp } from '../best';
import { sectorsAhead } from '../judgement/hazards';
import { spoilsFremenVictory } from '../judgement/race';
import type { Position } from './position';
import { areFriends, deadliness, holdsStronghold, leadOf, powersIn, rangeOf, treacheryOf } from './powers';
import type { Army, Power } from './powers';

// What the network is told, each number scaled to about 1. A change here needs new weights: see docs/bots.md.

/** An army that holds a stronghold or has a battle to fight. */
export interface FrontFeatures {
  seat: number;
  /** Its place among the board's strongholds, or -1. */
  stronghold: number;
  territory: string;
  /** The first `STAKES` are what it keeps if it is left there alone. */
  values: number[];
}

export interface SeatFeatures {
  /** The ally's seat, or -1. */
  ally: number;
  needed: number;
  values: number[];
}

export interface Features {
  seats: SeatFeatures[];
  fronts: FrontFeatures[];
}

export const STAKES = 7;

const flag = (is: unknown): number => (is ? 1 : 0);

/** A lead on the wheel, as rough odds. */
const oddsOf = (lead: number): number => 0.5 + lead / (2 * (4 + Math.abs(lead)));

/** What every row is read from. */
interface Scene {
  position: Position;
  powers: Power[];
  /** By the places of the two. */
  leads: number[][];
}

const leadIn = ({ leads }: Scene, power: Power, foe: Power): number => leads[power.place]?.[foe.place] ?? 0;

/** With all its side's spice, or with its share by the size of its battles. */
function dialOf(army: Army, shared = false): number {
  const { seat, engaged } = army.power;
  return seat.dial(army, shared && engaged > army.size ? (seat.spice * army.size) / engaged : seat.spice);
}

/** Who could attack a stronghold: the likeliest to win of those still to act, their odds, and the best of anyone's. */
function raidersOf(
  scene: Scene,
  army: Army,
  dial: number,
): { raider?: Power; best: number; all: number; later: number } {
  const { power, ground } = army;
  let raider: Power | undefined;
  let [best, all, later] = [0, 0, 0];
  for (const other of scene.powers) {
    const raid = other.raids[ground.stronghold] ?? -1;
    if (raid < 0 || areFriends(power, other)) continue;
    const odds = oddsOf(raid - dial + leadIn(scene, other, power));
    later += odds * odds;
    if (!other.seat.toAct || ground.inStorm || army.foe) continue;
    all += odds;
    if (odds <= best) continue;
    best = odds;
    raider = other;
  }
  return { raider, best, all, later };
}

const NO_RIVAL = Array.from({ length: 17 }, () => 0);

function rivalry(scene: Scene, army: Army, dial: number, rival: Power): number[] {
  const { power, foe, ground } = army;
  const opposing = foe ? dialOf(foe) : (rival.raids[ground.stronghold] ?? 0);
  const margin = dial - opposing + leadIn(scene, power, rival);
  return [
    opposing / 10,
    foe ? foe.size / 10 : 0,
    foe ? clamp(margin / 8, -2, 2) : 0,
    foe ? 2 * oddsOf(dialOf(army, true) - dialOf(foe, true) + leadIn(scene, power, rival)) - 1 : 0,
    rival.champion / 5,
    deadliness(power, rival),
    deadliness(rival, power),
    2 * treacheryOf(power, rival),
    2 * treacheryOf(rival, power),
    flag(power.arsenal.voice) - flag(rival.arsenal.voice),
    flag(power.arsenal.prescience) - flag(rival.arsenal.prescience),
    flag(power.place < rival.place),
    Math.max(0, rival.battles - flag(foe)) / 2,
    flag(rival.short <= 0),
    flag(rival.short <= 1),
    flag(foe && rival.seat.toAct),
    flag(foe?.ally === 'partner'),
  ];
}

function frontOf(scene: Scene, army: Army): FrontFeatures {
  const { table, preparing } = scene.position;
  const { power, ground, size, foe } = army;
  const { territory } = ground.place;
  const isStronghold = flag(ground.stronghold >= 0);
  const dial = dialOf(army);
  const { raider, best, all, later } = raidersOf(scene, army, dial);
  const rival = foe?.power ?? raider;
  const own = [
    isStronghold,
    flag(territory.ornithopters),
    flag(territory.id === 'tueks-sietch'),
    (isStronghold * size) / (size + 3),
    foe ? (size + army.elite) / 10 : 0,
    foe ? army.harvest / 8 : 0,
    flag(ground.world && ground.world.native !== power.seat.faction),
    flag(ground.world?.native === power.seat.faction),
    size / 10,
    flag(size === 1),
    dial / 10,
    flag(ground.inStorm),
    flag(foe),
    flag(foe && ground.inStorm),
    power.champion / 5,
    Math.max(0, power.battles - flag(foe)) / 2,
    flag(power.seat.toAct),
    flag(power.short <= 0),
    flag(power.short <= 1),
    flag(army.ally === 'crowding'),
    flag(army.ally === 'partner'),
    best,
    all / 2,
    later,
    flag(table.turn === LAST_TURN),
    flag(preparing),
  ];
  const values = own;
  const more = rival ? rivalry(scene, army, dial, rival) : NO_RIVAL;
  for (let at = 0; at < more.length; at++) values.push(more[at] as number);
  return { seat: power.place, stronghold: ground.stronghold, territory: territory.id, values };
}

/** Its odds in the two strongholds that it could most easily take. */
function openings(scene: Scene, power: Power): number[] {
  let [first, second] = [0, 0];
  for (const target of scene.position.terrain.strongholds) {
    const raid = power.raids[target.stronghold] ?? -1;
    let odds = raid < 0 || (target.inStorm && power.seat.toAct) ? 0 : 1;
    for (const other of scene.powers) {
      for (const army of other.armies) {
        if (army.ground !== target || army.advisors) continue;
        odds *= areFriends(power, other) ? 0 : oddsOf(raid - dialOf(army) + leadIn(scene, power, other));
      }
    }
    second = Math.max(second, Math.min(first, odds));
    first = Math.max(first, odds);
  }
  return [first, second, power.seat.toAct ? first : 0];
}

function deployment(power: Power): number[] {
  let [storm, blow, harvest, leftover, advisors, advised, poised, stranded, crowded, spare, abroad] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ];
  for (const { ground, normal, elite } of power.seat.camps) {
    storm += ground.storm * (normal + elite);
    blow += ground.blow * (normal + elite);
  }
  for (const army of power.armies) {
    const { ground, size } = army;
    if (army.ally === 'crowding') crowded += size;
    if (army.advisors) advisors += size;
    if (army.advisors && ground.stronghold >= 0) advised += size / (size + 3);
    if (army.foe || army.advisors) continue;
    harvest += army.harvest;
    leftover += Math.min(army.harvest, Math.max(0, ground.pile - army.harvest));
    if (ground.world) abroad++;
    else if (ground.stronghold >= 0) spare = Math.max(spare, size - 1);
    else if (ground.borders.some((borders) => borders <= rangeOf(power))) poised += size;
    else stranded += size;
  }
  return [
    storm / 4,
    blow / 4,
    harvest / 8,
    leftover / 6,
    advisors / 8,
    advised,
    poised / 8,
    stranded / 8,
    crowded / 6,
    spare / 8,
    abroad,
  ];
}

function means({ seat, champion }: Power): number[] {
  const { reserves, tanks, spice, hand, leaders, camps } = seat;
  const { weapons, defenses } = hand;
  return [
    sizeOf(reserves) / 10,
    Math.min(sizeOf(reserves), spice) / 8,
    sizeOf(tanks) / 10,
    Math.min(3, sizeOf(tanks)) / 3,
    camps.reduce((elites, { elite }) => elites + elite, reserves.elite) / 4,
    spice / (spice + 5),
    (2 * spice) / (spice + 25),
    weapons.projectile + weapons.poison,
    weapons.projectile * weapons.poison,
    weapons.lasgun,
    defenses.projectile + defenses.poison,
    defenses.projectile * defenses.poison,
    hand.karama,
    hand.ghola,
    hand.worthless,
    hand.size / 4,
    (leaders[0]?.strength ?? 0) / 5,
    (leaders[1]?.strength ?? 0) / 5,
    leaders.length / 5,
    champion / 5,
  ];
}

/** FRE-6: the armies that stand between the Fremen and their ending. */
function spoilers({ powers }: Scene): number[] {
  let [settled, contested] = [0, 0];
  for (const { seat, armies } of powers) {
    for (const army of armies) {
      if (!holdsStronghold(army) || !spoilsFremenVictory(army.ground.place.territory.id, seat.faction)) continue;
      if (army.foe) contested++;
      else settled++;
    }
  }
  return [flag(settled === 0), settled === 0 ? 0.5 ** contested : 0];
}

/** How far the next storm usually moves. */
const USUAL_STORM = 3;

function circumstances(scene: Scene, power: Power): number[] {
  const { table } = scene.position;
  const { seat, ally, short } = power;
  const heir = table.factions.guild ? 'guild' : 'fremen';
  const isHeir = flag(seat.faction === heir || seat.ally === heir);
  const [isLast, lateness] = [flag(table.turn === LAST_TURN), table.turn / LAST_TURN];
  const [unspoiled = 0, chance = 0] =
    isLast && (seat.faction === 'fremen' || seat.ally === 'fremen') ? spoilers(scene) : [];
  const home = table.homeworlds && worldsInPlay(table).find(({ native }) => native === seat.faction);
  let [treachery, shared] = [0, 0];
  for (const other of scene.powers) if (!areFriends(power, other)) treachery += treacheryOf(power, other);
  for (const army of power.armies) if (holdsStronghold(army) && army.ally === 'partner') shared++;
  return [
    flag(ally),
    flag(seat.toAct),
    power.place / 5,
    sectorsAhead(table.storm + USUAL_STORM - SECTOR_COUNT, standing(table, seat.faction).circle) / SECTOR_COUNT,
    flag(short <= 0),
    flag(short <= 1),
    flag(short <= 2),
    power.battles / 2,
    flag(power.flies),
    treachery,
    isHeir,
    isHeir * lateness ** 2,
    isHeir * isLast,
    unspoiled,
    chance,
    shared / 2,
    table.techTokens ? tokensOf(table, seat.faction).length / 2 : 0,
    flag(home && sizeOf(seat.reserves) < home.threshold),
  ];
}

function moment({ position: { table, preparing }, powers }: Scene): number[] {
  let [toAct, allied] = [0, 0];
  for (const { seat, ally } of powers) {
    toAct += flag(seat.toAct);
    allied += flag(ally);
  }
  return [
    table.turn / LAST_TURN,
    flag(table.turn === 1),
    flag(table.turn >= LAST_TURN - 1),
    flag(table.turn === LAST_TURN),
    flag(preparing),
    toAct / 6,
    flag(toAct === 0),
    allied / 6,
    (6 - powers.length) / 3,
    flag(table.rules.mode === 'basic'),
    flag(table.homeworlds),
    flag(!table.factions.guild && !table.factions.fremen),
  ];
}

const NAMES = new Map(FACTION_IDS.map((faction) => [faction, FACTION_IDS.map((one) => flag(one === faction))]));

export function featuresOf(position: Position): Features {
  const powers = powersIn(position);
  const leads = powers.map((power) => powers.map((foe) => (areFriends(power, foe) ? 0 : leadOf(power, foe))));
  const scene: Scene = { position, powers, leads };
  const now = moment(scene);
  const fronts: FrontFeatures[] = [];
  const seats = powers.map((power): SeatFeatures => {
    for (const army of power.armies) if (army.foe || holdsStronghold(army)) fronts.push(frontOf(scene, army));
    const name = NAMES.get(power.seat.faction) ?? [];
    const values = now.slice();
    for (const part of [name, means(power), deployment(power), openings(scene, power), circumstances(scene, power)]) {
      for (let at = 0; at < part.length; at++) values.push(part[at] as number);
    }
    return { ally: power.ally?.place ?? -1, needed: power.needed, values };
  });
  return { seats, fronts };
}
