import { spiceCardName } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { anyCard, ANY_KIND, type Fact } from '../../cards/truthtrance/claims';
import { advantage, attempt } from '../../kernel/attempt';
import { behindShield, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { kindCalled } from '../../table/card-kinds';
import { step } from '../../kernel/steps';
import { cardUpForAuction, saleUnderWay } from '../../phases/bidding';
import { spiceCardsOf } from '../../table/decks';
import { mayUse } from '../../table/powers';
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

export function showAuctionCard(game: Game, faction: FactionId, rule: string): void {
  const card = cardUpForAuction(game);
  behindShield(game, faction).auctionCard = card;
  tell(game, [faction], 'card.foreseen', rule, `The card up for auction is ${cardName(card)}.`, { data: { card } });
}

/** Whether the card up for auction lies face down. */
export const isAuctionBlind = (table: Table): boolean => !saleUnderWay(table)?.card;

const seeAuctionCard = step('atreides.seeAuctionCard', (game) => showAuctionCard(game, owner, 'ATR-2'));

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
      isAuctionBlind(table) &&
        attempt(auctionSight, { text: 'The Atreides are about to see the card up for auction.' }, [seeAuctionCard()]),
    ]),
    // ATR-3
    on('auction.bought', 'atreides.auctionRecord', (game, { faction }) => {
      for (const own of Object.values(game.private)) {
        if (own.auctionCard && own.faction !== saleUnderWay(game.public)?.seller)
          (own.auctionRecord ??= []).push({ turn: game.public.turn, card: own.auctionCard, winner: faction });
      }
    }),
    on('auction.end', 'atreides.auctionOver', (game) => {
      for (const own of Object.values(game.private)) delete own.auctionCard;
    }),
    on('shipment.start', 'atreides.spiceSight', ({ public: table }) => [
      mayUse(table, 'atreides.spiceSight') &&
        attempt(spiceSight, { text: 'The Atreides are about to see the next spice card.' }, [seeSpiceCard()]),
    ]),
    on('blow.cardDrawn', 'atreides.spiceDrawn', (game) => {
      delete behindShield(game, owner).nextSpiceCard;
    }),
  ],
};
