import type { CardId, FactionId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { battleOf, revealedPlan, sidesOf } from '../phases/battle/sides';

/** The sides whose revealed plans hold a card for its own effect (EMCARD-4). */
export function sidesUsing(table: Table, card: CardId): FactionId[] {
  const battle = battleOf(table);
  return sidesOf(battle).filter((side) => revealedPlan(battle, side).tactics?.includes(card));
}
