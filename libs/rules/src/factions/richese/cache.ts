import { RICHESE_CARDS } from '@sietch/catalog';
import type { CardId, FactionId, Sale, Step } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { effect } from '../../kernel/effects';
import { choice, menu, plainOffer, prompt, type Asked } from '../../kernel/forms';
import { leaveFrame, within } from '../../kernel/frames';
import { behindShield, certain, standing, type Game, type Table } from '../../kernel/game';
import { distinct, removeOne } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { question, questionFor, step, type Next } from '../../kernel/steps';
import { cardUpForAuction, saleUnderWay } from '../../phases/bidding';
import { holdSale, METHODS, withdrawLot, type Method } from '../../phases/sale';
import { addToHand, hasRoomInHand } from '../../table/cards';
import { recipientOf } from '../../table/shared-payment';
import { cardName, cardOption, inWords, the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'richese';

type Timing = 'first' | 'last';

const power = advantage({
  id: 'richese.cacheAuction',
  owner,
  label: 'The Richese announce their cache auction',
  rule: 'RICH-20',
  lasts: null,
});

const announced = effect<Timing>('richese.cacheAuction', 'phase');
const offered = effect('richese.cacheOffered', 'phase');

const cacheOf = (game: Game): CardId[] => certain(behindShield(game, owner).cache, 'cache');

export const hasCache = (table: Table): boolean => !!standing(table, owner).cacheSize;

export function cacheField(game: Game): Asked<{ card: CardId }> {
  return choice('card', 'Card', distinct(cacheOf(game)).map(cardOption));
}

export function takeFromCache(game: Game, card: CardId): void {
  removeOne(cacheOf(game), card);
  standing(game.public, owner).cacheSize = cacheOf(game).length;
}

export function methodField(methods: Method[]): Asked<{ method: Method }> {
  return choice(
    'method',
    'Auction',
    methods.map((id) => ({ id, label: METHODS[id] })),
  );
}

function putUp(game: Game, card: CardId, method: Method, chooser: FactionId): Step {
  takeFromCache(game, card);
  offered.add(game.public, owner);
  const picked = chooser === owner ? '' : `, picked by ${the(chooser)}`;
  const text = `The Richese put up ${cardName(card)} from their cache${picked}: ${METHODS[method]}.`;
  log(game, 'cache.offered', 'RICH-8', text, { faction: owner, data: { card, method } });
  return holdSale(game, card, {
    seller: owner,
    source: 'cache',
    name: cardName(card),
    method,
    faceUp: true,
    sellerBids: true,
  });
}

/** The cache, as another faction sees it while it picks the card. */
export const seenCache = declaration<CardId[]>('richese.cachePick');

const pickCard = questionFor<{ faction: FactionId; method: Method }>('richese.cachePick', (game, { faction, method }) =>
  prompt(
    `Pick the card that the Richese must auction from their cache: ${METHODS[method]}`,
    [cacheField(game)],
    ({ card }) => {
      seenCache.take(game, faction);
      return [leaveFrame('interruption', [putUpPicked({ card, method, faction })])];
    },
  ),
);

const putUpPicked = step<{ card: CardId; method: Method; faction: FactionId }>(
  'richese.putUpPicked',
  (game, { card, method, faction }) => [putUp(game, card, method, faction)],
);

function letPick(game: Game, faction: FactionId, method: Method): Step {
  const cards = [...cacheOf(game)];
  seenCache.seal(game, faction, cards);
  log(game, 'cache.opened', 'HOME-44', `${The(faction)} looked through the cache, to pick its next card.`, { faction });
  tell(game, [faction], 'cache.seen', 'HOME-44', `The cache holds ${inWords(cards.map(cardName))}.`, {
    faction,
    data: { cards },
  });
  // Closed to any-time actions, which could change the cache.
  return within({ kind: 'interruption', faction }, [pickCard({ faction, method })]);
}

/** RICH-7, RICH-8 */
const offerCard = question('richese.cacheCard', {
  who: (table) => (hasCache(table) && table.order.some((faction) => hasRoomInHand(table, faction)) ? [owner] : []),
  ask: (game) => {
    const chooser = modify(game.public, 'cacheChooser', owner, null);
    return prompt(
      `Auction a card from your cache${chooser === owner ? '' : `, to be picked by ${the(chooser)}`}`,
      [chooser === owner && cacheField(game), methodField(['counterclockwise', 'clockwise', 'silent'])],
      ({ card, method }) => [card ? putUp(game, card, method, owner) : letPick(game, chooser, method)],
    );
  },
});

const schedule = step<Timing>('richese.scheduleAuction', ({ public: table }, timing) => {
  announced.add(table, owner, timing);
  return [timing === 'first' && offerCard()];
});

/** RICH-5, RICH-20 */
const announce = question('richese.cacheTiming', {
  who: (table) => (hasCache(table) ? [owner] : []),
  ask: (game) => {
    const hold = (timing: Timing) => (): Next => {
      const text = `The Richese announced that their cache auction comes ${timing}.`;
      log(game, 'cache.announced', 'RICH-5', text, { faction: owner, data: { timing } });
      return [attempt(power, { text }, [schedule(timing)])];
    };
    return menu('When will you auction a card from your cache?', [
      plainOffer('first', 'First, before the other cards', hold('first')),
      plainOffer('last', 'Last, after them', hold('last')),
    ]);
  },
});

/** RICH-12 */
const settleUnsold = question('richese.unsold', {
  who: () => [owner],
  ask: (game) => {
    const card = cardUpForAuction(game);
    const tellFate = (fate: string): void =>
      log(game, 'cache.unsold', 'RICH-12', `Nobody bid, and the Richese ${fate}.`, { faction: owner, data: { card } });
    return menu(`Nobody bid for ${cardName(card)}`, [
      hasRoomInHand(game.public, owner) &&
        plainOffer('keep', 'Keep it, at no cost', () => {
          tellFate(`kept ${cardName(card)}`);
          addToHand(game, owner, withdrawLot(game), 'RICH-12');
        }),
      plainOffer('remove', 'Put it out of the game', () => {
        tellFate(`put ${cardName(card)} out of the game`);
        game.public.treachery.removed.push(withdrawLot(game));
      }),
    ]);
  },
});

export const isSelling = (table: Table, source: Sale['source']): boolean => saleUnderWay(table)?.source === source;

export const cache: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  // RICH-3
  layOut: (game) => {
    behindShield(game, owner).cache = [...RICHESE_CARDS];
    standing(game.public, owner).cacheSize = RICHESE_CARDS.length;
  },
  modifiers: {
    treacheryCards: (cards) => [...cards, ...RICHESE_CARDS],
    // RICH-6: a special Karama can empty the cache after the announcement.
    rowSize: (size, table) =>
      announced.has(table, owner) && (hasCache(table) || offered.has(table, owner)) ? size - 1 : size,
    // RICH-11: their share of an ally's price goes where their own price would.
    recipient: (usual, table, { purpose, buyer, payer }) => {
      if (purpose !== 'bid' || saleUnderWay(table)?.seller !== owner || buyer === owner) return usual;
      return payer === owner ? recipientOf(table, purpose, owner) : owner;
    },
  },
  triggers: [
    on('bidding.counted', 'richese.cacheTiming', () => [announce()]),
    on('bidding.rowOver', 'richese.lastAuction', ({ public: table }) => [
      announced.values(table, owner).includes('last') && offerCard(),
    ]),
    on('auction.unsold', 'richese.unsold', ({ public: table }) => [isSelling(table, 'cache') && settleUnsold()]),
  ],
};
