import { LAST_TURN } from '@sietch/catalog';
import { clamp } from '../best';
import { areFriends, deadliness, treacheryOf, type Army, type Power } from './powers';
import { dialOf, flag, joined, leadIn, oddsOf, type Scene } from './scene';

/** An army that holds a stronghold or has a battle to fight. */
export interface FrontFeatures {
  seat: number;
  /** Its place among the board's strongholds, or -1. */
  stronghold: number;
  territory: string;
  /** The first `STAKES` are what it keeps if it is left there alone. */
  values: number[];
}

export const STAKES = 7;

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

export function frontOf(scene: Scene, army: Army): FrontFeatures {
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
  const values = joined(own, rival ? rivalry(scene, army, dial, rival) : NO_RIVAL);
  return { seat: power.place, stronghold: ground.stronghold, territory: territory.id, values };
}
