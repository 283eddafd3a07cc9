import type { CardId, FactionId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { step } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { keepPlayed } from '../../phases/battle/played-cards';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { cardName, The } from '../../table/words';

/** Who has beaten a faction in the current battle, if anyone has. */
export function defeatedBy(table: Table, faction: FactionId): FactionId | null {
  const battle = battleOf(table);
  const { winner } = outcomeOf(battle);
  return winner && opponentOf(battle, winner) === faction ? winner : null;
}

/** `why` ends the sentence. */
export const keepInDefeat = step<{ faction: FactionId; card: CardId; rule: string; why: string }>(
  'moritani.keepCard',
  (game, { faction, card, rule, why }) => {
    keepPlayed(game.public, faction, card);
    const text = `${The(faction)} kept ${cardName(card)} despite the defeat, ${why}.`;
    log(game, 'card.kept', rule, text, { faction, data: { card } });
  },
);
