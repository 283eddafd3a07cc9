import { FACTIONS, REINFORCEMENTS } from '@sietch/catalog';
import { holds } from '../judgement/cards';
import { isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import { eliteLast, take } from '../wish';

/** EMCARD-2: everyone gains by it, so it waits until its own tanks are well past its free rate. */
function orders(mind: Mind): Plays {
  const atLeast = FACTIONS[mind.me].freeRevivals + (isLastTurn(mind) ? 1 : threshold(mind, 3));
  return { recruits: holds(mind, 'recruits') && { do: 'play', atLeast } };
}

export const ecazCards: Chapter = {
  prompts: {
    'reinforcements.cost': () => ({ forces: take(REINFORCEMENTS.cost, eliteLast) }),
    // What stays is lost in any case.
    'harass-and-withdraw.sectors': () => ({ normal: take(0, () => 0), elite: take(0, () => 0) }),
  },
  orders: [orders],
};
