import type { FactionId } from '@sietch/contracts';
import type { Power } from '../hooks';
import type { Table } from '../kernel/game';
import { modify } from '../kernel/plugins';

/** `against` is the faction on which it would be used. */
export function mayUse(table: Table, power: Power, against: FactionId | null = null): boolean {
  return modify(table, 'mayUse', true, { power, against });
}
