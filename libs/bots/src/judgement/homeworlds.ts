import { forcesOnWorld, LAST_TURN, type Homeworld } from '@sietch/catalog';
import type { HomeworldId } from '@sietch/contracts';
import { isFriend, type Mind } from '../mind';

/** In spice a turn: what being high is worth to the native over being low, and what occupying brings besides income. */
const WORTH: Record<HomeworldId, [high: number, occupied: number]> = {
  caladan: [2, 1],
  'giedi-prime': [0.5, 3],
  'southern-hemisphere': [0, 2],
  kaitain: [6, 4],
  'salusa-secundus': [1, 1],
  junction: [5, 3],
  'wallach-ix': [2, 0.5],
  ix: [2, 1],
  tleilax: [2, 0.5],
  tupile: [0, 1],
  richese: [1.5, 2],
  ecaz: [2, 2],
  grumman: [2, 0.5],
};

/** The turns for which an occupation is likely to last. */
const TENURE = 2.5;
/** The share of an occupier's gain that a native fears, as most worlds are never invaded. */
const FEAR = 0.6;
/** HOME-47: each world is a step toward a win. */
const TOWARD_CONQUEST = 10;

/** What having some forces on a world is worth to a bot, in spice, if no enemy is left there. */
export function worldWorth(mind: Mind, world: Homeworld, count: number): number {
  const { table, me, ally, style } = mind;
  const [high, occupied] = WORTH[world.id];
  const later = LAST_TURN - table.turn;
  const tribute = (world.income + occupied) * Math.min(TENURE, later);
  if (world.native !== me) {
    const conquest = ally && isFriend(mind, 'ecaz') ? TOWARD_CONQUEST : 0;
    // The native revives there, and fights back every turn.
    return (tribute + conquest) * (count / (count + style.garrison));
  }
  // Elites are the first to be shipped, and the last to be transferred.
  const { normal, elite } = forcesOnWorld(table, me, world.id);
  const population = world.elite ? Math.min(elite, count - normal) : count;
  const isInvaded = table.order.some((faction) => table.factions[faction]?.abroad?.[world.location]);
  const staysHigh = later > 0 && population >= world.threshold;
  const hearth = (isInvaded ? 1 : FEAR) * tribute * (count / (count + 1.5));
  return hearth + (staysHigh ? high : 0);
}
