import type { CardId, FactionId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { othersThan, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { interruption } from '../../table/any-time';
import { addToHand, forgetDiscards, justDiscarded, playCard, takeFromDiscards } from '../../table/cards';
import { CARD_KINDS } from '../../table/card-kinds';
import { cardName, cardOption, inWords, The } from '../../table/words';
import { withRichese } from '../in-game';

const CARD = 'semuta-drug';

const afterDiscard: WindowKind = {
  id: CARD,
  label: 'Another faction has just discarded',
  rule: 'RICHCARD-10',
  default: 'pass',
};

function discardsOf(table: Table, factions: FactionId[]): CardId[] {
  return distinct(factions.flatMap((faction) => justDiscarded.values(table, faction)));
}

const takeable = (table: Table, faction: FactionId): CardId[] => discardsOf(table, othersThan(table, faction));

const take = questionFor<{ faction: FactionId }>('semuta-drug.take', (game, { faction }) =>
  prompt(
    'Take one of the cards just discarded',
    [choice('card', 'Card', takeable(game.public, faction).map(cardOption))],
    ({ card }) => {
      takeFromDiscards(game, card);
      log(game, 'card.recovered', 'RICHCARD-10', `${The(faction)} took ${cardName(card)} from the discards.`, {
        faction,
        data: { card },
      });
      addToHand(game, faction, card, 'RICHCARD-10');
    },
  ),
);

const forget = step('semuta-drug.forget', ({ public: table }) => forgetDiscards(table));

function offerDiscards({ public: table }: Game): Next {
  const cards = discardsOf(table, table.order);
  return cards.length > 0
    ? [openWindow(afterDiscard, { text: `Just discarded: ${inWords(cards.map(cardName))}.` }), forget()]
    : [];
}

/** RICHCARD-10 */
export const semutaDrug: Plugin = {
  inPlay: withRichese,
  triggers: [on('cards.discarded', CARD, offerDiscards)],
  windows: [afterDiscard],
  reactions: [
    {
      id: CARD,
      label: 'take one of those cards',
      fits: (kind) => kind === afterDiscard,
      cards: () => [CARD],
      eligible: (table, faction) => takeable(table, faction).length > 0,
      stake: {
        label: 'of them not worthless',
        of: (table, faction) =>
          takeable(table, faction).filter((card) => !CARD_KINDS.worthless.cards.includes(card)).length,
      },
      play: (game, faction) => {
        playCard(game, faction, CARD, 'RICHCARD-10', 'to take a discard');
        // Nothing may come between the play and the taking, or the discards could be gone.
        return [interruption(faction, [take({ faction })])];
      },
    },
  ],
};
