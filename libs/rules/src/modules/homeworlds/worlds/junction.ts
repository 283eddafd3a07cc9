import type { Plugin } from '../../../kernel/plugins';
import { halfOf } from './cut';
import { withWorld } from './in-play';

const world = 'junction';

/** HOME-28. Its high effect is in `junction-offer`. */
export const junction: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    cut: (usual, table, { purpose, recipient, proceeds }) =>
      purpose === 'shipment' && recipient === 'guild' ? halfOf(table, world, proceeds, 'HOME-28') : usual,
  },
};
