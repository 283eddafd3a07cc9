import { location, MOBILE_STRONGHOLD, NO_FIELDS, type Location } from '@sietch/catalog';
import type { FactionId, Stack } from '@sietch/contracts';
import { allyOf, occupiesCity, sizeOf, standing } from '@sietch/rules';
import type { Mind } from '../mind';
import { distancesFrom } from './distances';
import { spiceOf, type Dialer } from './strength';

/** FRE-2, FRE-3: the one stronghold that is beyond a landing and a move. */
export const FAR_FROM_THE_FREMEN = 'tueks-sietch';

/** The largest group of a faction's that could march to a place. One that holds a stronghold leaves a guard. */
function marchers({ table }: Mind, faction: FactionId, to: Location): Stack {
  const { forces, advisors } = standing(table, faction);
  const range = occupiesCity(table, faction) ? 3 : faction === 'fremen' ? 2 : 1;
  const distances = distancesFrom(table, to);
  let most: Stack = { normal: 0, elite: 0 };
  for (const [id, { normal, elite }] of Object.entries(forces)) {
    const { territory } = location(id);
    // IX-6
    const stride = faction === 'ixians' && elite > 0 ? 2 : 1;
    if ((distances.get(id) ?? Infinity) > Math.max(range, stride) || territory === to.territory) continue;
    const guard = territory.terrain === 'stronghold' && !advisors.includes(territory.id) ? Math.min(normal, 2) : 0;
    if (normal - guard + elite > sizeOf(most)) most = { normal: normal - guard, elite };
  }
  return most;
}

/** The most that a faction could dial in a place after one shipment and one move, or null if it cannot get there. */
export function raidDial(mind: Mind, faction: FactionId, to: Location, dial: Dialer): number | null {
  const { table } = mind;
  const { reserves, shownToken } = standing(table, faction);
  const ally = allyOf(table, faction);
  const isCheap = faction === 'guild' || ally === 'guild';
  const isFree = faction === 'fremen' && to.territory.id !== FAR_FROM_THE_FREMEN;
  // HMS-9: others land at its anchor, at the price of open ground, and use their move to walk in.
  const isOnFoot = to === MOBILE_STRONGHOLD && faction !== 'ixians';
  const rate = (isFree ? 0 : isCheap ? 0.5 : faction === 'fremen' ? Infinity : 1) * (isOnFoot ? 2 : 1);
  const spice = spiceOf(mind, faction);
  // ALLY-2: an ally pays for shipments from what it can spare, and not for support.
  const allowance = ally ? Math.max(0, spiceOf(mind, ally) - 8) : 0;
  const marching = marchers(mind, faction, to);
  // NOFIELD-1: a token goes for the price of one force.
  const load = faction === 'richese' ? Math.max(...NO_FIELDS.filter((value) => value !== shownToken)) : 1;
  const paidFor = rate === 0 ? Infinity : Math.floor((spice + allowance) / rate);
  const most = Math.min(sizeOf(reserves), paidFor > 0 ? Math.max(paidFor, load) : 0);
  if (most + sizeOf(marching) === 0) return null;
  let highest = 0;
  for (let count = 0; count <= most; count++) {
    const elite = Math.min(count, reserves.elite);
    const fare = count === 0 ? 0 : Math.ceil((count <= load ? 1 : count) * rate);
    const marches = Number(!isOnFoot || count === 0);
    const forces = { normal: count - elite + marches * marching.normal, elite: elite + marches * marching.elite };
    highest = Math.max(highest, dial(forces, spice - Math.max(0, fare - allowance)));
  }
  return highest;
}
