import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import type { Game } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { chooseShipment, couldShip } from '../../phases/shipment/ship';
import { waysOf, type ShipmentWay } from '../../phases/shipment/ways';
import { nexusOffer } from './moments';
import type { NexusUse } from './use';

/**
 * A Secret Ally that changes the terms of its holder's shipment. It is played before the shipment is chosen, as the
 * follow-up questions of a new way would show the card.
 */
export function shippingTerms(use: NexusUse, purpose: string, change: (usual: ShipmentWay[]) => ShipmentWay[]): Plugin {
  const id = `nexus-card.${use.card}.terms`;
  const inForce = effect(id, 'faction-turn');
  const begin = step<FactionId>(id, ({ public: table }, faction) => inForce.add(table, faction));
  const isOfUse = (game: Game, faction: FactionId): boolean => {
    const usual = waysOf(game.public, faction);
    const gained = change(usual).filter((way) => way.rate > 0 && !usual.includes(way));
    return couldShip(game, faction, gained);
  };
  return use.plugin({
    modifiers: { shipmentWays: (ways, table, { faction }) => (inForce.has(table, faction) ? change(ways) : ways) },
    offers: {
      shipment: (game, { faction }) => [
        use.can(game, faction) &&
          isOfUse(game, faction) &&
          nexusOffer(use, game, faction, purpose, [begin(faction), chooseShipment({ faction })]),
      ],
    },
  });
}
