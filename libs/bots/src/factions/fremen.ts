import { territory } from '@sietch/catalog';
import type { LocationId, TerritoryId } from '@sietch/contracts';
import { certain, countOf, forcesIn, occupies, sum } from '@sietch/rules';
import { pickBest } from '../best';
import { hasSpecialKarama } from '../cards/karama';
import { Survey } from '../judgement/survey';
import { countAt, marchTo, sizesUpTo, startingPoints, type March } from '../march/moves';
import { argumentOf, enemiesOf, threshold, type Mind } from '../mind';
import { forcesFor, LEAST_GAIN } from '../phases/shipment';
import type { Chapter } from '../playbook';
import { fieldOf, highest, idsOf, lineOf, type Form, type Wish } from '../wish';

/** Sietch Tabr is held; False Wall South is two borders from Tuek's Sietch, and False Wall West from Habbanya Sietch. */
const TABR = 'sietch-tabr:14';
const SOUTH = 'false-wall-south:5';
const WEST = 'false-wall-west:17';

/** FRE-1 */
function place(mind: Mind, form: Form): Wish {
  const count = certain(fieldOf(form, 'forces', 'counts'), 'forces to place').min;
  const south = mind.rng.int(0, 3);
  const tabr = Math.ceil((count - south) / 2);
  return { forces: { [`${TABR}/normal`]: tabr, [`${SOUTH}/normal`]: south, [`${WEST}/normal`]: count - south - tabr } };
}

export function bestRide(mind: Mind, worm: TerritoryId, places: readonly LocationId[]): March | undefined {
  const survey = new Survey(mind);
  const riders = survey.camps().filter(({ place }) => place.territory.id === worm);
  const landings = places.map((id) => survey.site(id));
  const goals = survey.goals();
  const rides = startingPoints(survey, riders).flatMap((from) =>
    landings.map((to) => {
      const all = countAt(from);
      return marchTo(survey, from, to, from.length === 1 && goals.includes(to) ? sizesUpTo(all) : [all]);
    }),
  );
  return mind.judge.march(survey, rides);
}

/** FRE-5: the answer to a menu that offers a ride, if one is worth taking. */
export function rideFrom(mind: Mind, form: Form, from: TerritoryId): Wish | null {
  const best = bestRide(mind, from, idsOf(fieldOf(lineOf(form, 'ride')?.fields, 'to', 'choice')));
  if (!best || best.gain < LEAST_GAIN) return null;
  return { action: 'ride', to: best.to.place.id, forces: forcesFor(best.to, best.from, best.count) };
}

/** What a worm in a territory does for the Fremen: enemies eaten, spice lost to its collector, and a ride. */
function wormGain(mind: Mind, id: TerritoryId): number {
  const { table, me } = mind;
  const eaten = sum(enemiesOf(mind).map((enemy) => countOf(forcesIn(table, enemy, id))));
  const spice = sum(territory(id).locations.map((at) => table.spice[at] ?? 0));
  const isOurs = occupies(table, me, id) || (mind.ally !== null && occupies(table, mind.ally, id));
  return eaten + 0.3 * countOf(forcesIn(table, me, id)) + spice * (isOurs ? -0.5 : eaten > 0 ? 0.2 : -0.1);
}

/** FRE-10 */
function placeWorm(mind: Mind, form: Form): Wish {
  const sand = idsOf(fieldOf(lineOf(form, 'place')?.fields, 'territory', 'choice'));
  const best = pickBest(sand, (id) => wormGain(mind, id));
  return wormGain(mind, best) > 0 ? { action: 'place', territory: best } : { action: 'skip' };
}

export const fremen: Chapter = {
  prompts: {
    // Kept in the reserves, they land for nothing wherever the first fight is.
    'fremen.placeFedaykin': () => ({ forces: {} }),
    'fremen.placement': place,
    'fremen.wormRide': (mind, form) => rideFrom(mind, form, argumentOf(mind, 'from')) ?? { action: 'skip' },
    'fremen.placeWorm': placeWorm,
    'fremen.special': (mind) => ({ territory: highest((id) => wormGain(mind, id)) }),
    // Neither costs the Fremen anything.
    'fremen.spareAlly': () => ({ action: 'spare' }),
    'fremen.allyRevivals': () => ({ action: 'grant' }),
  },
  // FRE-15
  orders: [
    (mind) =>
      mind.me === 'fremen' &&
      hasSpecialKarama(mind) && { 'fremen.special': { do: 'play', atLeast: threshold(mind, 3) } },
  ],
};
