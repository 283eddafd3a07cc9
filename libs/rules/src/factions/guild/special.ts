import { specialReaction } from '../../cards/karama/special';
import { frameOf } from '../../kernel/frames';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { declaredWay, dropShipment, shipmentDeclared, shipmentInWords } from '../../phases/shipment/declared-shipment';
import { countOf } from '../../table/stacks';
import { the } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'guild';

const declared: WindowKind = {
  id: 'guild.special',
  label: 'Another faction declares a shipment from off-planet',
  rule: 'GUILD-9',
  default: 'pass',
  stake: 'forces shipped',
};

function stop(game: Game): Next {
  const shipment = frameOf(game.public, 'shipment');
  const text = `The Guild stopped ${the(shipment.faction)} from shipping ${shipmentInWords(shipment)}.`;
  log(game, 'shipment.stopped', 'GUILD-9', text, { faction: shipment.faction });
  return [dropShipment({ again: false })];
}

/** GUILD-9 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [declared],
  reactions: [specialReaction(owner, declared, 'stop the shipment', stop)],
  triggers: [
    on('shipment.declared', 'guild.special', ({ public: table }) => {
      const { faction, forces } = frameOf(table, 'shipment');
      return [
        faction !== owner &&
          // AMB-16
          table.phase === 'shipment' &&
          declaredWay(table).offPlanet &&
          openWindow(declared, { text: `${shipmentDeclared(table)}.`, stake: countOf(forces) }),
      ];
    }),
  ],
};
