import { isInEffect } from '@sietch/catalog';
import type { ModuleId } from '@sietch/contracts';
import type { Plugin } from '../kernel/plugins';

/** In play with any of these modules whose requirement is met. */
export function switchedOn(...modules: ModuleId[]): Plugin['inPlay'] {
  return (table) => modules.some((id) => isInEffect(id, table.rules, table.order.length));
}
