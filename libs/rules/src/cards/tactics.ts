import type { CardId, FactionId, LocationId } from '@sietch/contracts';
import type { Table } from '../kernel/game';
import { battleOf, revealedPlan, sidesOf } from '../phases/battle/sides';
import { isHome } from '../table/homeworlds';

/** Where a faction fights on its own homeworld, whose forces are also its reserves. */
export function homeField(table: Table, faction: FactionId): LocationId | undefined {
  return battleOf(table).field.find((place) => isHome(faction, place));
}

/** The sides whose revealed plans hold a card for its own effect (EMCARD-4). */
export function sidesUsing(table: Table, card: CardId): FactionId[] {
  const battle = battleOf(table);
  return sidesOf(battle).filter((side) => revealedPlan(battle, side).tactics?.includes(card));
}
