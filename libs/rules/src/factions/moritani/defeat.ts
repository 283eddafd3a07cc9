import type { FactionId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, opponentOf } from '../../phases/battle/sides';

/** Who has beaten a faction in the current battle, if anyone has. */
export function defeatedBy(table: Table, faction: FactionId): FactionId | null {
  const battle = battleOf(table);
  const { winner } = outcomeOf(battle);
  return winner && opponentOf(battle, winner) === faction ? winner : null;
}
