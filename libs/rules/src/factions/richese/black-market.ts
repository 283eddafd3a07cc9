import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { choice, leadingTo, menu, offer, plainOffer, preselect, text } from '../../kernel/forms';
import { behindShield, certain, othersThan, standing } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeCards, release, reserve } from '../../kernel/reservations';
import { question, step } from '../../kernel/steps';
import { holdSale, METHODS, withdrawLot, type Method } from '../../phases/sale';
import { addToHand, hasRoomInHand, takeFromHand } from '../../table/cards';
import { cardOption } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { isSelling, methodField } from './cache';

const owner = 'richese';
const MARKET = 'richese.blackMarket';
const LONGEST_PITCH = 120;

const power = advantage({
  id: MARKET,
  owner,
  label: 'The Richese offer a card on the Black Market',
  rule: 'RICH-21',
  lasts: null,
});

const sold = effect('richese.blackMarketSold', 'phase');

// The card is secret, so it waits in the reservation and not in these steps.
const open = step<Method>('richese.openMarket', (game, method) => {
  const card = certain(release(game, owner, MARKET)?.cards[0], 'card on offer');
  takeFromHand(game, owner, card);
  behindShield(game, owner).auctionCard = card;
  // RICH-17
  return [
    holdSale(game, card, {
      seller: owner,
      source: 'black-market',
      name: 'the Black Market card',
      method,
      faceUp: false,
      sellerBids: false,
    }),
  ];
});

const keep = step('richese.closeMarket', (game) => {
  release(game, owner, MARKET);
});

const PITCH = preselect(
  choice('pitch', 'What you tell the table', [
    { id: 'none', label: 'Nothing' },
    leadingTo({ id: 'say', label: 'Something, true or not' }, [text('words', 'Your words', LONGEST_PITCH)]),
  ]),
  'none',
);

/** RICH-16 */
const offerCard = question(MARKET, {
  who: (table) => {
    const hasBuyer = othersThan(table, owner).some((faction) => hasRoomInHand(table, faction));
    return hasBuyer && standing(table, owner).handSize > 0 ? [owner] : [];
  },
  ask: (game) =>
    menu('Black Market: auction a card from your hand, face down?', [
      offer(
        { id: 'offer', label: 'Offer a card' },
        [
          choice('card', 'Card', distinct(freeCards(behindShield(game, owner))).map(cardOption)),
          methodField(['normal', 'counterclockwise', 'clockwise', 'silent']),
          PITCH,
        ],
        ({ card, method, words }) => {
          reserve(game, owner, MARKET, { cards: [card] });
          const offered = `The Richese offered a card on the Black Market: ${METHODS[method]}.`;
          const said = words ? ` They said: "${words}"` : '';
          log(game, 'market.offered', 'RICH-16', offered + said, { faction: owner, data: { method } });
          return [attempt(power, { text: offered }, [open(method)], [keep()])];
        },
      ),
      plainOffer('skip', 'Offer none'),
    ]),
});

export const blackMarket: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  // RICH-6
  modifiers: { rowSize: (size, table) => (sold.has(table, owner) ? size - 1 : size) },
  triggers: [
    on('bidding.start', MARKET, () => [offerCard()]),
    on('auction.unsold', 'richese.marketUnsold', (game) => {
      if (!isSelling(game.public, 'black-market')) return;
      log(game, 'market.unsold', 'RICH-17', 'Nobody bid, so the Richese kept their card.', { faction: owner });
      addToHand(game, owner, withdrawLot(game), 'RICH-17');
    }),
    on('auction.bought', 'richese.marketSold', ({ public: table }) => {
      if (isSelling(table, 'black-market')) sold.add(table, owner);
    }),
    on('auction.end', 'richese.marketOver', (game) => {
      delete behindShield(game, owner).auctionCard;
    }),
  ],
};
