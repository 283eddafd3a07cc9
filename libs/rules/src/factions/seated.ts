import type { FactionId } from '@sietch/contracts';
import type { Plugin } from '../kernel/plugins';

export function seated(faction: FactionId): Plugin['inPlay'] {
  return (table) => faction in table.factions;
}

export function seatedInAdvanced(faction: FactionId): Plugin['inPlay'] {
  return (table) => faction in table.factions && table.rules.mode === 'advanced';
}
