import { NO_FIELDS } from '@sietch/catalog';
import type { PrivateState } from '@sietch/contracts';
import { standing, type Table } from '../../kernel/game';

/** NOFIELD-2: the last one used is face down on the board, or else is the last one shown. */
export function usableTokens(table: Table, { faction, token }: PrivateState): number[] {
  const last = token ?? standing(table, faction).shownToken;
  return NO_FIELDS.filter((value) => value !== last);
}
