import { location } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { choice, prompt } from '../../../kernel/forms';
import type { Table } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import type { StepMaker } from '../../../kernel/steps';
import { declareShipment } from '../../../phases/shipment/declared-shipment';
import { landingsOf, type ShipmentWay } from '../../../phases/shipment/ways';
import { reservesToChoose } from '../../../table/homeworlds';
import { meetsAlly } from '../../../table/occupancy';
import { countOf, forcesField, groupOf, isOnBoard } from '../../../table/stacks';
import { locationOption, the } from '../../../table/words';
import { seated } from '../../seated';
import { decision } from './audience';
import { owner } from './tokens';

const MOST_FORCES = 4;

export const ambassadorsWay = (faction: FactionId): ShipmentWay => ({
  id: 'ambassador',
  label: 'Ship by the Guild Ambassador',
  rule: 'AMB-15',
  from: 'reserves',
  to: 'board',
  offPlanet: faction !== 'fremen',
  rate: 0,
  grantedBy: ship(),
});

function landings(table: Table, faction: FactionId): LocationId[] {
  return landingsOf(table, faction, ambassadorsWay(faction), reservesToChoose(table, faction)).filter(
    (id) => isOnBoard(id) && !meetsAlly(table, faction, location(id).territory.id),
  );
}

/** AMB-15 */
export const ship: StepMaker<undefined> = decision('ambassador.ship', {
  obstacle: (table, faction) => countOf(reservesToChoose(table, faction)) === 0 && `${the(faction)} had no reserves`,
  ask: (game, faction) =>
    prompt(
      `Guild Ambassador: ship up to ${MOST_FORCES} forces, for free`,
      [
        choice('to', 'Destination', landings(game.public, faction).map(locationOption)),
        forcesField(faction, reservesToChoose(game.public, faction), 1, MOST_FORCES),
      ],
      ({ to, forces }) => {
        const way = ambassadorsWay(faction).id;
        return declareShipment(game, { faction, way, forces: groupOf(forces), to, price: 0, card: null }, 0);
      },
    ),
});

/** AMB-16 */
export const shipment: Plugin = {
  inPlay: seated(owner),
  modifiers: { grantedWays: (ways, _table, { faction }) => [...ways, ambassadorsWay(faction)] },
};
