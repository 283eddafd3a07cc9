import { territory } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { counts, preselect, prompt, type Counts } from '../../kernel/forms';
import { standing, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { transfer } from '../../table/forces';
import { countOf, forceSlots, groupOf, RESERVES, stackOf } from '../../table/stacks';
import { forcesInWords, inWords, locationName } from '../../table/words';
import { seated } from '../seated';

const owner = 'fremen';
const STARTING_FORCES = 10;
const HOMES = ['sietch-tabr', 'false-wall-south', 'false-wall-west'].flatMap((id) => territory(id).locations);

/** FRE-13: the Fedaykin are placed first, so that each form allows exactly the legal placements. */
const placeElites = questionFor<{ faction: FactionId }>('fremen.placeFedaykin', (game) => {
  const { elite } = standing(game.public, owner).reserves;
  const slots = forceSlots(owner, Object.fromEntries(HOMES.map((id) => [id, stackOf(0, elite)])));
  const field = preselect(counts('forces', 'Fedaykin', slots, 0, elite), {});
  return prompt(
    `Place any Fedaykin that you want among your ${STARTING_FORCES} starting forces`,
    [field],
    ({ forces }) => [placeForces({ faction: owner, placed: place(game, forces) })],
  );
});

const placeForces = questionFor<{ faction: FactionId; placed: number }>('fremen.placement', (game, { placed }) => {
  const left = STARTING_FORCES - placed;
  const slots = forceSlots(owner, Object.fromEntries(HOMES.map((id) => [id, stackOf(left)])));
  return prompt(`Place ${left} starting forces`, [counts('forces', 'Forces', slots, left, left)], ({ forces }) => {
    place(game, forces);
  });
});

/** FRE-1. Returns how many were placed. */
function place(game: Game, chosen: Counts): number {
  const group = groupOf(chosen);
  const parts = Object.entries(group).map(([id, stack]) => {
    transfer(game.public, owner, { [RESERVES]: stack }, id);
    return `${forcesInWords(owner, stack)} in ${locationName(id)}`;
  });
  if (parts.length > 0) log(game, 'setup.placed', 'FRE-1', `The Fremen placed ${inWords(parts)}.`, { faction: owner });
  return countOf(group);
}

export const placement: Plugin = {
  inPlay: seated(owner),
  triggers: [
    on('setup.forces', 'fremen.placement', ({ public: table }) => [
      standing(table, owner).reserves.elite > 0
        ? placeElites({ faction: owner })
        : placeForces({ faction: owner, placed: 0 }),
    ]),
  ],
};
