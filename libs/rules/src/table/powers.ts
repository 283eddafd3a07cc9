import type { FactionId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { modify } from '../kernel/plugins';

/** The factions' powers that a plugin can withhold. Unlike a cancellation, this is known beforehand and asks nobody. */
export type Power =
  | 'atreides.spiceSight'
  | 'bene-gesserit.freeForce'
  | 'bene-gesserit.voice'
  | 'choam.worthlessSale'
  | 'ixians.relocation'
  | 'tleilaxu.faceDancer'
  | 'tleilaxu.freeRevivalFee';

/** The factions' choices that a plugin can hand to another faction. */
export type Prerogative = 'ecaz.lead' | 'richese.cacheCard';

/** `against` is the side on which it would be used. */
export function mayUse(table: Table, power: Power, against: readonly FactionId[] = []): boolean {
  return modify(table, 'mayUse', true, { power, against });
}

export function chooserOf(table: Table, choice: Prerogative, usual: FactionId): FactionId {
  return modify(table, 'chooser', usual, { choice });
}
