import type { CardId, FactionId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { behindShield, standing, type Game } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { log, tell } from '../../../kernel/log';
import { moment } from '../../../kernel/plugins';
import { freeCards } from '../../../kernel/reservations';
import { question, type Next } from '../../../kernel/steps';
import { addToHand, discard, hasRoomInHand, randomFreeCard, takeFromHand } from '../../../table/cards';
import { cardName, cardOption, the, The } from '../../../table/words';
import { owner, type Strike } from './tokens';

const RULE = 'TERROR-13';

function give(game: Game, entrant: FactionId, card: CardId): void {
  log(game, 'terror.gift', RULE, `Moritani gave ${the(entrant)} a card.`, { faction: owner, data: { entrant } });
  takeFromHand(game, owner, card);
  tell(game, [owner], 'card.lost', RULE, `${cardName(card)} went to ${the(entrant)}.`, {
    faction: owner,
    data: { card, to: entrant },
  });
  addToHand(game, entrant, card, RULE);
}

const chooseGift = question<{ entrant: FactionId }>('terror.sabotage', {
  who: (table, { entrant }) => (standing(table, owner).handSize > 0 && hasRoomInHand(table, entrant) ? [owner] : []),
  ask: (game, { entrant }) => {
    const cards = distinct(freeCards(behindShield(game, owner))).map(cardOption);
    return menu(`Sabotage: give ${the(entrant)} one of your cards?`, [
      cards.length > 0 &&
        offer({ id: 'give', label: 'Give a card' }, [choice('card', 'Card', cards)], ({ card }) =>
          give(game, entrant, card),
        ),
      plainOffer('skip', 'Give none'),
    ]);
  },
});

/** TERROR-13 */
export function sabotage(game: Game, { entrant }: Strike): Next {
  const card = randomFreeCard(game, entrant);
  const text = `${The(entrant)} ${card ? `lost ${cardName(card)}` : 'had no card to lose'} to Sabotage.`;
  log(game, 'terror.sabotaged', RULE, text, { faction: entrant, data: { card } });
  if (card) discard(game, entrant, card);
  return [chooseGift({ entrant }), moment('cards.discarded')];
}
