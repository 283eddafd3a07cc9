import type { CardId } from '@sietch/contracts';
import { canUseSpecial, playSpecial, specialCards } from '../../cards/karama/special';
import { choice, counts, leadingTo, prompt } from '../../kernel/forms';
import { behindShield, type Game } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { freeCards } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { interruption, isAnyTime } from '../../table/any-time';
import { cardsCounted, cardSlots } from '../../table/card-counts';
import { discard } from '../../table/cards';
import { pay } from '../../table/spice';
import { cardName, cardOption, inWords } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'choam';
const PRICE = 3;

function otherCards(game: Game, played: CardId): CardId[] {
  const cards = freeCards(behindShield(game, owner));
  removeOne(cards, played);
  return cards;
}

const liquidate = step<CardId[]>('choam.liquidate', (game, cards) => {
  const amount = PRICE * cards.length;
  pay(game, 'bank', owner, amount);
  log(game, 'cards.sold', 'CHOAM-27', `CHOAM discarded ${inWords(cards.map(cardName))} for ${amount} spice.`, {
    faction: owner,
    data: { cards, amount },
  });
  for (const card of cards) discard(game, owner, card);
});

/** CHOAM-27 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  actions: [
    {
      kind: 'choam.special',
      available: (game, faction) =>
        faction === owner &&
        isAnyTime(game.public) &&
        canUseSpecial(game, owner) &&
        freeCards(behindShield(game, owner)).length > 1,
      ask: (game) => {
        const options = specialCards(game, owner).map((card) => {
          const others = otherCards(game, card);
          return leadingTo(cardOption(card), [counts('cards', 'Discard', cardSlots(others), 1, others.length)]);
        });
        return prompt(
          `Special Karama: discard cards for ${PRICE} spice each`,
          [choice('card', 'Card', options)],
          ({ card, cards }) => [
            interruption(owner, [
              playSpecial({ faction: owner, card, rule: 'CHOAM-27', purpose: 'discard cards for spice' }, [
                liquidate(cardsCounted(otherCards(game, card), cards)),
              ]),
            ]),
          ],
        );
      },
    },
  ],
};
