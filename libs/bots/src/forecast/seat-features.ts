import { LAST_TURN, SECTOR_COUNT, worldsInPlay } from '@sietch/catalog';
import { FACTION_IDS } from '@sietch/contracts';
import { sizeOf, standing, tokensOf } from '@sietch/rules';
import { sectorsAhead } from '../judgement/hazards';
import { heirOf, spoilsFremenVictory } from '../judgement/race';
import { areFriends, holdsStronghold, usualRange, treacheryOf, type Power } from './powers';
import { dialOf, flag, joined, leadIn, oddsOf, type Scene } from './scene';

export interface SeatFeatures {
  /** The ally's seat, or -1. */
  ally: number;
  needed: number;
  values: number[];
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
    else if (ground.borders.some((borders) => borders <= usualRange(power))) poised += size;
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
  const heir = heirOf(table);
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

export function seatsOf(scene: Scene): SeatFeatures[] {
  const now = moment(scene);
  return scene.powers.map((power) => {
    const name = NAMES.get(power.seat.faction) ?? [];
    const values = joined(
      now,
      name,
      means(power),
      deployment(power),
      openings(scene, power),
      circumstances(scene, power),
    );
    return { ally: power.ally?.place ?? -1, needed: power.needed, values };
  });
}
