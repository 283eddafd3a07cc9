import { LOCATIONS } from '@sietch/catalog';
import { choice, prompt } from '../../kernel/forms';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { transfer } from '../../table/forces';
import { hasForcesIn } from '../../table/occupancy';
import { RESERVES, stackOf } from '../../table/stacks';
import { locationName, locationOption } from '../../table/words';
import { seated } from '../seated';

const owner = 'moritani';
const STARTING_FORCES = 6;

const place = questionFor('moritani.placement', (game) => {
  const table = game.public;
  const empty = LOCATIONS.filter(
    ({ territory }) => !table.order.some((other) => hasForcesIn(table, other, territory.id)),
  );
  const options = empty.map(({ id }) => locationOption(id));
  return prompt(
    `Place your ${STARTING_FORCES} starting forces in an empty territory`,
    [choice('to', 'Where', options)],
    ({ to }) => {
      transfer(table, owner, { [RESERVES]: stackOf(STARTING_FORCES) }, to);
      const text = `Moritani placed ${STARTING_FORCES} forces in ${locationName(to)}.`;
      log(game, 'setup.placed', 'MOR-2', text, { faction: owner });
    },
  );
});

/** MOR-2 */
export const startingForces: Plugin = {
  inPlay: seated(owner),
  triggers: [on('setup.forces', 'moritani.placement', () => [place({ faction: owner })])],
};
