import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { on, type Plugin } from '../../kernel/plugins';
import { recheckShipment, shipmentDeclared } from '../../phases/shipment/declared-shipment';
import { forcesInStormPath } from '../../phases/storm';
import { lose } from '../../table/forces';
import { isInStorm } from '../../table/occupancy';
import { countOf, merged } from '../../table/stacks';
import { counted } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { FROM_THE_DESERT } from './desert';

const owner = 'fremen';

const halfLosses = advantage({
  id: 'fremen.halfLosses',
  owner,
  label: 'The Fremen lose only half to the storm',
  rule: 'FRE-11',
  lasts: 'storm',
  stake: "Fremen forces in the storm's path",
});
const landing = advantage({
  id: 'fremen.stormLanding',
  owner,
  label: 'The Fremen land in the storm',
  rule: 'FRE-12',
  lasts: 'turn',
  stake: 'forces landing',
});

const half = (count: number): number => Math.ceil(count / 2);

/** FRE-11, FRE-12 */
export const stormLosses: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [halfLosses.window, landing.window],
  modifiers: {
    stormLosses: (losses, table, { faction }) =>
      faction === owner && !isCancelled(table, halfLosses) ? half(losses) : losses,
    shipmentWays: (ways, table) =>
      ways.map((way) => (way.id === FROM_THE_DESERT.id ? { ...way, intoStorm: !isCancelled(table, landing) } : way)),
  },
  triggers: [
    on('storm.moving', 'fremen.halfLosses', ({ public: table }) => {
      const count = countOf(forcesInStormPath(table, owner));
      const text = `The Fremen are about to lose only half of ${counted(count, 'force')} to the storm.`;
      return [count > 0 && attempt(halfLosses, { text, stake: count })];
    }),
    on('shipment.declared', 'fremen.stormLanding', ({ public: table }) => {
      const { faction, forces, to } = frameOf(table, 'shipment');
      if (faction !== owner || !isInStorm(table, to)) return [];
      return [
        attempt(
          landing,
          { text: `${shipmentDeclared(table)}, in the storm.`, stake: countOf(forces) },
          [],
          [recheckShipment()],
        ),
      ];
    }),
    on('relocated', 'fremen.landingLosses', ({ public: table }, { faction, forces, to, by }) => {
      if (faction !== owner || by !== 'shipment' || !isInStorm(table, to)) return [];
      const cause = { words: 'by landing in the storm', rule: 'FRE-12' };
      return [lose({ faction, among: { [to]: merged(forces) }, count: half(countOf(forces)), cause })];
    }),
  ],
};
