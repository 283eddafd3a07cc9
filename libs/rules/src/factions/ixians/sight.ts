import type { CardId, FactionId, Step } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, prompt, type Asked } from '../../kernel/forms';
import { behindShield, certain, othersThan, type Game } from '../../kernel/game';
import { distinct, removeOne, span } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { questionFor, step } from '../../kernel/steps';
import { addToHand, showTreachery, takeFromDeck } from '../../table/cards';
import { cardName, cardOption, inWords, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'ixians';

export const rowSight = advantage({
  id: 'ixians.rowSight',
  owner,
  label: 'The Ixians look at the cards for auction, and one more',
  rule: 'IX-4',
  lasts: null,
});

interface Look {
  faction: FactionId;
  count: number;
  rule: string;
}

/** The cards wait in the row while they are looked at. */
function lookAt(game: Game, { faction, count, rule }: Look): number {
  const cards = span(1, count).flatMap(() => takeFromDeck(game) ?? []);
  game.sealed.treachery.row = cards;
  if (cards.length === 0) return 0;
  behindShield(game, faction).seenRow = [...cards];
  tell(game, [faction], 'row.seen', rule, `You saw ${inWords(cards.map(cardName))}.`, {
    faction,
    data: { cards: [...cards] },
  });
  return cards.length;
}

function seenCard(game: Game, faction: FactionId, label: string): Asked<{ card: CardId }> {
  return choice('card', label, distinct(certain(behindShield(game, faction).seenRow, 'cards seen')).map(cardOption));
}

const shuffleRow = step('ixians.shuffleRow', (game) => {
  const { treachery, random } = game.sealed;
  treachery.row = shuffled(random, treachery.row);
  for (const own of Object.values(game.private)) delete own.seenRow;
});

const dealTheRest = step('ixians.dealTheRest', (game) => {
  for (const faction of othersThan(game.public, owner)) {
    addToHand(game, faction, certain(game.sealed.treachery.row.shift(), 'card to deal'), 'IX-3');
  }
  log(game, 'cards.dealt', 'IX-3', 'The Ixians chose their starting card, and the others were dealt at random.', {
    faction: owner,
  });
});

const keepOne = questionFor<{ faction: FactionId }>('ixians.startingCard', (game) =>
  prompt(
    'Keep one card. The others are dealt at random, one to each faction',
    [seenCard(game, owner, 'Keep')],
    ({ card }) => {
      removeOne(game.sealed.treachery.row, card);
      addToHand(game, owner, card, 'IX-3');
    },
  ),
);

/** IX-3. The usual deal follows, for a faction that starts with more than one card. */
const startingDeal = step<{ usual: Step }>('ixians.startingDeal', (game, { usual }) => {
  lookAt(game, { faction: owner, count: game.public.order.length, rule: 'IX-3' });
  return [keepOne({ faction: owner }), shuffleRow(), dealTheRest(), usual];
});

const ENDS = [
  { id: 'top', label: 'On top of the deck' },
  { id: 'bottom', label: 'Under the deck' },
];

const putBack = questionFor<Look>('ixians.putBack', (game, { faction, rule }) =>
  prompt(
    'Put one card back. The others are shuffled and auctioned',
    [seenCard(game, faction, 'Put back'), choice('end', 'Where', ENDS)],
    ({ card, end }) => {
      const { row, deck } = game.sealed.treachery;
      removeOne(row, card);
      deck.splice(end === 'top' ? 0 : deck.length, 0, card);
      showTreachery(game);
      const text = `${The(faction)} saw the cards for auction, and put one on the ${end} of the deck.`;
      log(game, 'row.cardReturned', rule, text, { faction, data: { end } });
    },
  ),
);

/** IX-4, IX-5 */
export const dealRow = step<Look>('ixians.dealRow', (game, look) => [
  lookAt(game, { ...look, count: look.count + 1 }) > look.count && putBack(look),
  shuffleRow(),
]);

export const sight: Plugin = {
  inPlay: seated(owner),
  windows: [rowSight.window],
  modifiers: {
    startingDeal: (usual) => startingDeal({ usual }),
    // IX-17
    rowDeal: (usual, _table, { count }) =>
      count === 0
        ? usual
        : attempt(
            rowSight,
            { text: 'The Ixians are about to look at the cards for auction.' },
            [dealRow({ faction: owner, count, rule: 'IX-4' })],
            [usual],
          ),
  },
};
