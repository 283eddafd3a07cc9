import { specialReaction } from '../../cards/karama/special';
import { frameOf } from '../../kernel/frames';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { declaredWay, dropShipment, shipmentDeclared } from '../../phases/shipment/declared-shipment';
import { countOf } from '../../table/stacks';
import { seatedInAdvanced } from '../seated';

const owner = 'guild';

const declared: WindowKind = {
  id: 'guild.special',
  label: 'Another faction declares a shipment from off-planet',
  rule: 'GUILD-9',
  default: 'pass',
  stake: 'forces shipped',
};

/** GUILD-9 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [declared],
  reactions: [specialReaction(owner, declared, 'stop the shipment', () => [dropShipment({ again: false })])],
  triggers: [
    on('shipment.declared', 'guild.special', ({ public: table }) => {
      const { faction, forces } = frameOf(table, 'shipment');
      return [
        faction !== owner &&
          declaredWay(table).offPlanet &&
          openWindow(declared, { text: `${shipmentDeclared(table)}.`, stake: countOf(forces) }),
      ];
    }),
  ],
};
