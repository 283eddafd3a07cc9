import { findFrame, type CardId, type FactionId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { behindShield, othersThan, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import type { Plugin } from '../../kernel/plugins';
import { freeCards } from '../../kernel/reservations';
import { interruption, isAnyTime } from '../../table/any-time';
import { addToHand, hasRoomInHand, holdsFree, playCard, takeFromHand } from '../../table/cards';
import { cardOption, factionOption, the } from '../../table/words';
import { withRichese } from '../in-game';

const CARD = 'distrans';

function giveable(game: Game, faction: FactionId): CardId[] {
  return distinct(freeCards(behindShield(game, faction))).filter((card) => card !== CARD);
}

function receivers(table: Table, faction: FactionId): FactionId[] {
  return othersThan(table, faction).filter((other) => hasRoomInHand(table, other));
}

/** RICHCARD-1 */
export const distrans: Plugin = {
  inPlay: withRichese,
  actions: [
    {
      kind: CARD,
      available: (game, faction) =>
        holdsFree(game, faction, CARD) &&
        isAnyTime(game.public) &&
        !findFrame(game.public, 'auction') &&
        giveable(game, faction).length > 0 &&
        receivers(game.public, faction).length > 0,
      ask: (game, faction) =>
        prompt(
          'Play Distrans',
          [
            choice('card', 'Play', [cardOption(CARD)]),
            choice('gift', 'Card to give', giveable(game, faction).map(cardOption)),
            choice('to', 'To', receivers(game.public, faction).map(factionOption)),
          ],
          ({ gift, to }) => {
            playCard(game, faction, CARD, 'RICHCARD-1', `to hand ${the(to)} a card`);
            takeFromHand(game, faction, gift);
            addToHand(game, to, gift, 'RICHCARD-1');
            return [interruption(faction, [])];
          },
        ),
    },
  ],
};
