import { pickBest } from '../best';

export interface Entrant {
  /** What it is forecast to be worth before any trial, in spice. */
  worth: number;
}

/** Tries one entrant in the nth world, and tells what came of it and at what cost. */
export type Trial<One> = (entrant: One, world: number) => { worth: number; cost: number };

const MOST_WORLDS = 12;

/** The forecast counts as so many worlds, so that one lucky world does not overturn it. */
const TRUST = 2;

/** In spice: how far one world's result may be off. A mean that is further behind than its error is given up. */
const SPREAD = 10;

/** The share of the entrants that stays after each world, down to two. */
const SURVIVAL = 0.8;

/** Tries entrants in the same worlds, dropping those that fall behind. A world that is begun is finished. */
export function bestByTrial<One extends Entrant>(entrants: readonly One[], trial: Trial<One>, budget: number): One {
  let field = entrants.map((entrant) => ({ entrant, total: TRUST * entrant.worth }));
  let left = budget;
  for (let world = 0; world < MOST_WORLDS && left > 0; world++) {
    const bar = Math.max(...field.map(({ total }) => total)) - SPREAD * Math.sqrt(TRUST + world);
    field = field
      .filter(({ total }) => total >= bar)
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.max(2, Math.ceil(entrants.length * SURVIVAL ** world)));
    if (field.length === 1) break;
    for (const one of field) {
      const { worth, cost } = trial(one.entrant, world);
      one.total += worth;
      left -= cost;
    }
  }
  return pickBest(field, ({ total }) => total).entrant;
}
