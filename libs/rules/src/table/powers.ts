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

/** `against` is the faction on which it would be used. */
export function mayUse(table: Table, power: Power, against: FactionId | null = null): boolean {
  return modify(table, 'mayUse', true, { power, against });
}
