import { spiceCardName } from '@sietch/catalog';
import type { CardId } from '@sietch/contracts';
import { anyCard, ANY_KIND, type Fact } from '../../cards/truthtrance/claims';
import { advantage, attempt } from '../../kernel/attempt';
import { behindShield, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { kindCalled } from '../../table/card-kinds';
import { step } from '../../kernel/steps';
import { cardUpForAuction, saleUnderWay } from '../../phases/bidding';
import { spiceCardsOf } from '../../table/decks';
import { topSpiceCard } from '../../table/spice-deck';
import { cardName } from '../../table/words';
import { seated } from '../seated';

const owner = 'atreides';

const auctionSight = advantage({
  id: 'atreides.auctionSight',
  owner,
  label: 'The Atreides look at the card up for auction',
  rule: 'ATR-2',
  lasts: null,
});
const spiceSight = advantage({
  id: 'atreides.spiceSight',
  owner,
  label: 'The Atreides look at the next spice card',
  rule: 'ATR-4',
  lasts: null,
});

const seeAuctionCard = step('atreides.seeAuctionCard', (game) => {
  const card = cardUpForAuction(game);
  behindShield(game, owner).auctionCard = card;
  tell(game, [owner], 'card.foreseen', 'ATR-2', `The card up for auction is ${cardName(card)}.`, { data: { card } });
});

const seeSpiceCard = step('atreides.seeSpiceCard', (game) => {
  const card = topSpiceCard(game);
  behindShield(game, owner).nextSpiceCard = card;
  tell(game, [owner], 'spice.foreseen', 'ATR-4', `The next spice card is ${spiceCardName(card)}.`, { data: { card } });
});

const auctionFacts = (table: Table): Fact[] => [
  {
    id: 'auction-card',
    label: 'Is this the card up for auction?',
    what: anyCard(table),
    words: ({ what }) => `is the card up for auction ${cardName(what as CardId)}`,
    holds: ({ auctionCard }, { what }) => auctionCard === what,
  },
  {
    id: 'auction-kind',
    label: 'Is the card up for auction of this kind?',
    what: ANY_KIND,
    words: ({ what }) => `is the card up for auction a ${kindCalled(what).name}`,
    holds: ({ auctionCard }, { what }) => kindCalled(what).cards.some((card) => card === auctionCard),
  },
];

const spiceFact = (table: Table): Fact => ({
  id: 'spice-card',
  label: 'Is this the top spice card?',
  what: { label: 'Spice card', options: distinct(spiceCardsOf(table)).map((id) => ({ id, label: spiceCardName(id) })) },
  words: ({ what }) => `is the top spice card ${spiceCardName(what)}`,
  holds: ({ nextSpiceCard }, { what }) => nextSpiceCard === what,
});

export const sight: Plugin = {
  inPlay: seated(owner),
  windows: [auctionSight.window, spiceSight.window],
  modifiers: {
    // Everyone knows whether they have looked, so the list gives nothing away.
    truthtranceFacts: (facts, table, { target }) => [
      ...facts,
      ...(target.auctionCard ? auctionFacts(table) : []),
      ...(target.nextSpiceCard ? [spiceFact(table)] : []),
    ],
  },
  triggers: [
    on('auction.opening', 'atreides.auctionSight', ({ public: table }) => [
      !saleUnderWay(table)?.card &&
        attempt(auctionSight, { text: 'The Atreides are about to see the card up for auction.' }, [seeAuctionCard()]),
    ]),
    // ATR-3
    on('auction.bought', 'atreides.auctionRecord', (game, { faction }) => {
      const own = behindShield(game, owner);
      if (own.auctionCard)
        (own.auctionRecord ??= []).push({ turn: game.public.turn, card: own.auctionCard, winner: faction });
    }),
    on('auction.end', 'atreides.auctionOver', (game) => {
      delete behindShield(game, owner).auctionCard;
    }),
    on('shipment.start', 'atreides.spiceSight', () => [
      attempt(spiceSight, { text: 'The Atreides are about to see the next spice card.' }, [seeSpiceCard()]),
    ]),
    on('blow.cardDrawn', 'atreides.spiceDrawn', (game) => {
      delete behindShield(game, owner).nextSpiceCard;
    }),
  ],
};
