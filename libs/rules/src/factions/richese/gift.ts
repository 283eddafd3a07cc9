import { RICHESE_CARDS } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { choice, prompt } from '../../kernel/forms';
import { allyOf, behindShield, certain, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { freeCards, release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { interruption, isAnyTime } from '../../table/any-time';
import { addToHand, hasRoomInHand, takeFromHand } from '../../table/cards';
import { cardOption, the } from '../../table/words';
import { seated } from '../seated';

const owner = 'richese';
const GIFT = 'richese.gift';

const power = advantage({
  id: GIFT,
  owner,
  label: 'The Richese give their ally a card',
  rule: 'RICH-15',
  lasts: 'phase',
});

// The card is secret, so it waits in the reservation and not in these steps.
const handOver = step<FactionId>('richese.handOver', (game, ally) => {
  const card = certain(release(game, owner, GIFT)?.cards[0], 'gift');
  takeFromHand(game, owner, card);
  log(game, 'gift.made', 'RICH-15', `The Richese gave ${the(ally)} a card.`, { faction: owner });
  addToHand(game, ally, card, 'RICH-15');
});

const keep = step('richese.keepGift', (game) => {
  release(game, owner, GIFT);
});

function mayGive(table: Table): boolean {
  const ally = allyOf(table, owner);
  if (!ally || !hasRoomInHand(table, ally)) return false;
  return isAnyTime(table) && !findFrame(table, 'auction') && !isCancelled(table, power);
}

function giftsInHand(game: Game): CardId[] {
  return distinct(freeCards(behindShield(game, owner))).filter((card) => RICHESE_CARDS.includes(card));
}

/** RICH-15, RICH-21 */
export const gift: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  actions: [
    {
      kind: GIFT,
      available: (game, faction) => faction === owner && mayGive(game.public) && giftsInHand(game).length > 0,
      ask: (game) => {
        const ally = certain(allyOf(game.public, owner), 'ally');
        const field = choice('card', 'Card', giftsInHand(game).map(cardOption));
        return prompt(`Give a Richese card to ${the(ally)}`, [field], ({ card }) => {
          reserve(game, owner, GIFT, { cards: [card] });
          const text = `The Richese are about to give ${the(ally)} a card.`;
          return [interruption(owner, [attempt(power, { text }, [handOver(ally)], [keep()])])];
        });
      },
    },
  ],
};
