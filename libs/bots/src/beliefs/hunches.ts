import type { Hunches } from '@sietch/rules';
import { spiceOf } from '../judgement/strength';
import type { Mind } from '../mind';
import { knownCards } from './hands';
import { cardWeights } from './signs';
import { countedSpice } from './spice';
import { traitorWeight } from './traitors';

/** A bot's beliefs, as the rules need them to imagine a game. */
export function hunchesOf(mind: Mind): Hunches {
  return {
    dice: mind.rng,
    spice: (faction) => countedSpice(mind, faction) ?? spiceOf(mind, faction),
    knownCards: (faction) => knownCards(mind, faction),
    cardWeights: (faction, nth) => cardWeights(mind, faction, nth),
    traitorWeight: (holder, id) => traitorWeight(mind, holder, id),
  };
}
