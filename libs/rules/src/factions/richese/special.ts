import type { CardId } from '@sietch/contracts';
import { canUseSpecial, playSpecial, specialCards } from '../../cards/karama/special';
import { declaration } from '../../kernel/declarations';
import { choice, prompt } from '../../kernel/forms';
import { behindShield, certain, type Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { freeSpice, release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { interruption, isAnyTime } from '../../table/any-time';
import { addToHand } from '../../table/cards';
import { makePayment, purseName } from '../../table/payments';
import type { Purse } from '../../table/spice';
import { cardOption } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { cacheField, hasCache, takeFromCache } from './cache';

const owner = 'richese';
const SPECIAL = 'richese.special';
const PRICE = 3;

/** The card is secret, so it waits here while the Karama is declared. */
export const wanted = declaration<CardId>(SPECIAL);

/** RICH-11 */
const payee = (table: Table): Purse => (table.factions.emperor ? 'emperor' : 'bank');

const buy = step('richese.buyFromCache', (game) => {
  const card = certain(wanted.take(game, owner), 'card to take');
  release(game, owner, SPECIAL);
  takeFromCache(game, card);
  addToHand(game, owner, card, 'RICH-19');
  return [makePayment(game, owner, payee(game.public), PRICE, { purpose: 'bid', secret: false })];
});

const forget = step('richese.forgetCard', (game) => {
  wanted.take(game, owner);
  release(game, owner, SPECIAL);
});

/** RICH-19 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  actions: [
    {
      kind: SPECIAL,
      available: (game, faction) =>
        faction === owner &&
        isAnyTime(game.public) &&
        hasCache(game.public) &&
        canUseSpecial(game, owner) &&
        freeSpice(behindShield(game, owner)) >= PRICE,
      ask: (game) => {
        const cards = specialCards(game, owner);
        return prompt(
          `Special Karama: take a card from your cache for ${PRICE} spice`,
          [cacheField(game), cards.length > 1 && choice('with', 'Play', cards.map(cardOption))],
          ({ card, with: played = certain(cards[0], 'Karama') }) => {
            wanted.seal(game, owner, card);
            reserve(game, owner, SPECIAL, { spice: PRICE });
            const purpose = `take a card from their cache for ${PRICE} spice, paid to ${purseName(payee(game.public))}`;
            return [
              interruption(owner, [
                playSpecial({ faction: owner, card: played, rule: 'RICH-19', purpose }, [buy()], [forget()]),
              ]),
            ];
          },
        );
      },
    },
  ],
};
