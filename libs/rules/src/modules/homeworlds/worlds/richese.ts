import type { Plugin } from '../../../kernel/plugins';
import type { ShipmentWay } from '../../../phases/shipment/ways';
import { isHigh, isLow, occupierOf } from '../../../table/homeworlds';
import { withoutToken } from '../../../table/tokens';
import { halfOf } from './cut';
import { withWorld } from './in-play';

const world = 'richese';
const native = 'richese';

function withEscort(way: ShipmentWay): ShipmentWay {
  const label = `${way.label}, with forces beside it,`;
  return { ...way, id: `escorted-${way.id}`, label, rule: 'HOME-43', escorted: true };
}

export const richese: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    // HOME-43
    shipmentWays: (ways, table, { faction }) =>
      faction === native && isHigh(table, world)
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
