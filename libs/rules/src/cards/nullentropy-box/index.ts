import type { CardId, FactionId } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import { choice, prompt } from '../../kernel/forms';
import { behindShield, certain } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { tell } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { freeSpice, release, reserve } from '../../kernel/reservations';
import { questionFor } from '../../kernel/steps';
import { interruption, isAnyTime } from '../../table/any-time';
import { addToHand, announcePlay, discard, holdsFree, takeFromDiscards } from '../../table/cards';
import { pay } from '../../table/spice';
import { cardName, cardOption, inWords } from '../../table/words';
import { withRichese } from '../in-game';

const CARD = 'nullentropy-box';
const PRICE = 2;

/** The discard pile, as the searcher sees it. */
export const searched = declaration<CardId[]>(CARD);

const take = questionFor<{ faction: FactionId }>('nullentropy-box.take', (game, { faction }) => {
  const cards = distinct(certain(searched.peek(game, faction), 'pile to search'));
  return prompt('Take one card from the discard pile', [choice('card', 'Card', cards.map(cardOption))], ({ card }) => {
    const { treachery, random } = game.sealed;
    searched.take(game, faction);
    takeFromDiscards(game, card);
    treachery.discards = shuffled(random, treachery.discards);

    release(game, faction, CARD);
    discard(game, faction, CARD);
    addToHand(game, faction, card, 'RICHCARD-6');
  });
});

/** RICHCARD-6 */
export const nullentropyBox: Plugin = {
  inPlay: withRichese,
  actions: [
    {
      kind: CARD,
      available: (game, faction) =>
        holdsFree(game, faction, CARD) &&
        isAnyTime(game.public) &&
        game.public.treachery.discards > 0 &&
        freeSpice(behindShield(game, faction)) >= PRICE,
      ask: (game, faction) =>
        prompt(`Play Nullentropy Box, for ${PRICE} spice`, [choice('card', 'Play', [cardOption(CARD)])], () => {
          const cards = game.sealed.treachery.discards.toSorted();
          reserve(game, faction, CARD, { cards: [CARD] });
          pay(game, faction, 'bank', PRICE);
          announcePlay(game, faction, CARD, 'RICHCARD-6', `and paid ${PRICE} spice to search the discards`);
          searched.seal(game, faction, cards);
          tell(game, [faction], 'discards.searched', 'RICHCARD-6', `The pile holds ${inWords(cards.map(cardName))}.`, {
            faction,
          });
          return [interruption(faction, [take({ faction })])];
        }),
    },
  ],
};
