import { FREMEN_LANDING_ZONE, location } from '@sietch/catalog';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { on, type Plugin } from '../../kernel/plugins';
import { recheckMove, thisMove } from '../../phases/shipment/move';
import { FROM_ORBIT, type ShipmentWay } from '../../phases/shipment/ways';
import { occupants } from '../../table/occupancy';
import { unaidedRange } from '../../table/reach';
import { countOf, merged } from '../../table/stacks';
import { forcesInWords, locationName } from '../../table/words';
import { seated } from '../seated';

const owner = 'fremen';
const RANGE = 2;

/** FRE-2 */
export const FROM_THE_DESERT: ShipmentWay = {
  id: 'desert',
  label: 'Bring forces out of the deep desert',
  rule: 'FRE-2',
  from: 'reserves',
  to: 'board',
  offPlanet: false,
  rate: 0,
  zone: FREMEN_LANDING_ZONE,
};

export const range = advantage({
  id: 'fremen.range',
  owner,
  label: 'The Fremen move two territories',
  rule: 'FRE-3',
  lasts: 'faction-turn',
  aimed: true,
  stake: 'forces moving',
});

export const desert: Plugin = {
  inPlay: seated(owner),
  windows: [range.window],
  modifiers: {
    shipmentWays: (ways, _table, { faction }) =>
      faction === owner ? ways.map((way) => (way === FROM_ORBIT ? FROM_THE_DESERT : way)) : ways,
    // FRE-3
    range: (usual, table, { faction }) =>
      faction === owner && !isCancelled(table, range, thisMove(table)) ? Math.max(usual, RANGE) : usual,
  },
  triggers: [
    on('move.declared', 'fremen.range', ({ public: table }, { length }) => {
      const { faction, forces, to } = frameOf(table, 'move');
      if (faction !== owner || length <= unaidedRange(table, owner, forces)) return [];
      const use = {
        text: `The Fremen are about to move ${forcesInWords(owner, merged(forces))} ${length === RANGE ? 'two' : length} territories, to ${locationName(to)}.`,
        aimedAt: occupants(table, location(to).territory.id),
        stake: countOf(forces),
        scope: thisMove(table),
      };
      return [attempt(range, use, [], [recheckMove()])];
    }),
  ],
};
