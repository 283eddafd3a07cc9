import type { Answer, Field, Plan, PrivateState } from '@sietch/contracts';
import { number, preselect } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { freeSpice } from '../../kernel/reservations';
import { ownSupport, PLAN } from './plans';

/** The purpose under which an ally's offer of support is committed. */
export const AID = 'battle.aid';

/** CHOAM-20: where an ally has offered spice, the plan says how much of it to use. */
export function aidFields({ aid }: PrivateState): Field[] {
  const label = "Of your ally's offer, use at most (more if your own spice falls short)";
  return aid ? [preselect(number('aid', label, 0, aid), aid)] : [];
}

/** What a plan draws from the offer: as asked, but no more than its support costs and no less than it needs. */
export function aidIn(
  table: Table,
  own: PrivateState,
  { support, boost = 0 }: Pick<Plan, 'support' | 'boost'>,
  answer: Answer,
): { aid?: number } {
  const due = ownSupport(table, own.faction, { support });
  const aid = Math.max(Math.min(Number(answer.aid ?? 0), due), due + boost - freeSpice(own, PLAN));
  return aid > 0 ? { aid } : {};
}
