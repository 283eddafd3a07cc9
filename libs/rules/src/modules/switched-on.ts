import type { ModuleId } from '@sietch/contracts';
import type { Plugin } from '../kernel/plugins';

/** In play with any of these modules. */
export function switchedOn(...modules: ModuleId[]): Plugin['inPlay'] {
  return (table) => modules.some((id) => table.rules.modules.includes(id));
}
