import { findFrame } from '@sietch/contracts';
import type { Table } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import type { ShipmentWay } from '../../../phases/shipment/ways';
import { isHigh, isLow, occupierOf } from '../../../table/homeworlds';
import { withoutToken } from '../../../table/tokens';
import { halfOf } from './cut';
import { withWorld } from './in-play';

const world = 'richese';
const native = 'richese';

const ESCORTED = 'escorted-';

/** HOME-3: a shipment that has been declared stands, though the earlier token's forces may leave the world low. */
function mayEscort(table: Table): boolean {
  return isHigh(table, world) || !!findFrame(table, 'shipment')?.way.startsWith(ESCORTED);
}

function withEscort(way: ShipmentWay): ShipmentWay {
  const label = `Ship forces with a No-Field token${way.to === 'abroad' ? ' to a homeworld' : ''}`;
  return { ...way, id: ESCORTED + way.id, label, rule: 'HOME-43', escorted: true };
}

export const richese: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    // HOME-43
    shipmentWays: (ways, table, { faction }) =>
      faction === native && mayEscort(table)
        ? [...ways, ...ways.filter(({ cargo }) => cargo?.token).map(withEscort)]
        : ways,
    movableForces: (forces, table, { faction }) =>
      faction === native && isLow(table, world) ? withoutToken(forces) : forces,
    // HOME-44
    cacheChooser: (usual, table) => occupierOf(table, world) ?? usual,
    cut: (usual, table, { purpose, recipient, proceeds }) =>
      purpose === 'bid' && recipient === native && occupierOf(table, world)
        ? halfOf(table, world, proceeds, 'HOME-44')
        : usual,
  },
};
