import { HOMEWORLDS } from '@sietch/catalog';
import type { HomeworldId } from '@sietch/contracts';
import type { Table } from '../../../kernel/game';
import { isLow, occupierOf } from '../../../table/homeworlds';
import type { Cut } from '../../../table/payments';
import { noteTribute } from '../income';

/** Half of a native's proceeds, rounded down: for its world's occupier, or for the bank if the world is only low. */
export function halfOf(table: Table, id: HomeworldId, proceeds: number, rule: string): Cut | null {
  if (!isLow(table, id)) return null;
  const amount = Math.floor(proceeds / 2);
  const occupier = occupierOf(table, id);
  const why = `as ${HOMEWORLDS[id].name} is ${occupier ? 'occupied' : 'low'}`;
  if (!occupier) return { to: 'bank', amount, rule, why };
  return { to: occupier, amount, rule, why, note: (game) => noteTribute(game, occupier, amount) };
}
