import { location } from '@sietch/catalog';
import { isExposed, sizeOf, span, standing, sum } from '@sietch/rules';
import { pickBest } from '../best';
import { sectorsAhead } from '../judgement/hazards';
import { isFriend, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { eliteLast, placeOf, take, type Wish } from '../wish';

/** How much a bot's side would rather keep one of its own forces than see one enemy's die. */
const OWN_FORCE = 2;

/** What a storm of each distance up to `most` does for the bot's side, in enemy forces killed. */
export function stormGains(mind: Mind, most: number): number[] {
  const { table } = mind;
  const gains = span(0, most).map(() => 0);
  for (const faction of table.order) {
    for (const [id, stack] of Object.entries(standing(table, faction).forces)) {
      const { sector } = location(id);
      const ahead = sectorsAhead(table.storm, sector);
      if (sector === 0 || ahead === 0 || ahead > most || !isExposed(table, id)) continue;
      const gain = sizeOf(stack) * (isFriend(mind, faction) ? -OWN_FORCE : 1);
      for (let distance = ahead; distance <= most; distance++) gains[distance] = (gains[distance] ?? 0) + gain;
    }
  }
  return gains;
}

function dial(mind: Mind): Wish {
  // The other dial, of 0-20, makes every sector about as likely whatever this one is.
  if (mind.table.turn === 1) return { dial: mind.rng.int(0, 20) };
  const gains = stormGains(mind, 6);
  return { dial: pickBest(mind.rng.shuffled([1, 2, 3]), (own) => sum(gains.slice(own + 1, own + 4))) };
}

export const storm: Chapter = {
  prompts: {
    'storm.dial': dial,
    // After a battle too: elites are spared, and then those who stand on spice.
    'forces.losses': ({ table }) => ({
      forces: take(0, (slot) => 2 * eliteLast(slot) - (table.spice[placeOf(slot)] ? 1 : 0)),
    }),
  },
};
