import { location, LOCATIONS, MOBILE_STRONGHOLD } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { gatesOf, placeEnclave } from '../../table/board';
import { transfer } from '../../table/forces';
import { forcesAt, isInStorm } from '../../table/occupancy';
import { countOf, RESERVES, stackOf } from '../../table/stacks';
import { locationName, locationOption } from '../../table/words';
import { seated } from '../seated';

const owner = 'ixians';
const INSIDE = MOBILE_STRONGHOLD.id;

/** There is none until the first storm has moved. */
export const anchorOf = (table: Table): LocationId | undefined => gatesOf(table, INSIDE)[0];
export const passengersOf = (table: Table): number => countOf(forcesAt(table, owner, [INSIDE]));

/** HMS-2, HMS-4, HMS-5 */
export function mayAnchorAt(table: Table, id: LocationId): boolean {
  return location(id).territory.terrain !== 'stronghold' && !isInStorm(table, id);
}

/** HMS-2 */
const place = questionFor<{ faction: FactionId }>('ixians.placement', (game) => {
  const options = LOCATIONS.filter(({ id }) => mayAnchorAt(game.public, id)).map(({ id }) => locationOption(id));
  return prompt(
    'Place the Hidden Mobile Stronghold: forces walk in and out through its anchor',
    [choice('to', 'Anchor', options)],
    ({ to }) => {
      placeEnclave(game.public, INSIDE, [to]);
      const text = `The Ixians anchored the Hidden Mobile Stronghold in ${locationName(to)}.`;
      log(game, 'stronghold.placed', 'HMS-2', text, { faction: owner, data: { to } });
    },
  );
});

export const stronghold: Plugin = {
  inPlay: seated(owner),
  // HMS-1: it borders nothing until it is placed.
  layOut: ({ public: table }) => placeEnclave(table, INSIDE, []),
  modifiers: {
    // HMS-12
    shutByStorm: (usual, table, { enclave }) =>
      enclave === INSIDE ? gatesOf(table, INSIDE).some((id) => isInStorm(table, id)) : usual,
    // HMS-8 to HMS-10. A move finds its own way, through the anchor.
    mayArrive: (usual, table, { faction, from, to, by }) => {
      if (to !== INSIDE) return usual;
      const anchor = anchorOf(table);
      if (!anchor) return false;
      return faction === owner || by === 'move' || (by !== 'shipment' && from === location(anchor).territory.id);
    },
  },
  triggers: [
    // IX-1
    on('setup.forces', 'ixians.passengers', ({ public: table }) =>
      transfer(table, owner, { [RESERVES]: stackOf(3, 3) }, INSIDE),
    ),
    on('storm.end', 'ixians.placement', ({ public: table }) => [!anchorOf(table) && place({ faction: owner })]),
  ],
};
