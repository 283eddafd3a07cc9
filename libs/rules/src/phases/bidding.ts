import { findFrame, type CardId, type FactionId, type Sale } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { counts, menu, number, offer, plainOffer } from '../kernel/forms';
import { frameOf, leaveFrame, within } from '../kernel/frames';
import { behindShield, certain, type Game, type Table } from '../kernel/game';
import { span, startingAfter, startingAt } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { extraOffers, modify, moment } from '../kernel/plugins';
import { freeSpice, releaseAll } from '../kernel/reservations';
import { questionFor, step, type Next, type StepMaker } from '../kernel/steps';
import { addToHand, hasRoomInHand, showTreachery, takeFromDeck } from '../table/cards';
import { keepable, narrowed } from '../table/limits';
import { paid, purseName } from '../table/payments';
import { meansOf, pledge, recipientOf, settle, tradeOf } from '../table/shared-payment';
import { counted, the, The } from '../table/words';

/** Above any purse; it only bounds the search for what a promise allows. */
const HIGHEST_BID = 999;

export function cardUpForAuction(game: Game): CardId {
  return certain(game.sealed.treachery.row[0], 'card up for auction');
}

/** BID-3: who opened a normal auction ahead of the row. */
export const openedBeforeRow = effect<FactionId>('bidding.openedBeforeRow', 'phase');

export function saleUnderWay(table: Table): Sale | undefined {
  return findFrame(table, 'auction')?.sale;
}

/** BID-1: whether a faction may yet bid on the card up for auction. */
export function mayBid(table: Table, faction: FactionId): boolean {
  return hasRoomInHand(table, faction) && (saleUnderWay(table)?.bidders.includes(faction) ?? true);
}

export function cardInWords(table: Table): string {
  const sale = saleUnderWay(table);
  if (sale) return sale.name;
  const { dealt, left } = frameOf(table, 'bidding');
  return `card ${dealt - left + 1} of ${dealt}`;
}

/** Raises the bid. The caller has pledged what backs it. */
export function raise(game: Game, faction: FactionId, amount: number): Next {
  const auction = frameOf(game.public, 'auction');
  auction.high = { faction, amount };
  auction.bids[faction] = amount;
  auction.passed = [];
  log(game, 'bid.made', 'BID-4', `${The(faction)} bid ${amount}.`, { faction, data: { amount } });
  return [nextBidder({ after: faction })];
}

export const bid: StepMaker<{ faction: FactionId }> = questionFor('bidding.bid', (game, { faction }) => {
  const table = game.public;
  const auction = frameOf(table, 'auction');
  const own = behindShield(game, faction);
  const [purse, means] = [freeSpice(own, 'bid'), meansOf(own, 'bid')];
  const least = (auction.high?.amount ?? 0) + 1;
  const limits = modify(table, 'bidLimits', [], { faction });
  const keeps = keepable(limits, () => span(least, purse));
  const { min, max } = narrowed(least, HIGHEST_BID, keeps) ?? { min: least, max: 0 };
  const mayPass = keeps(null);

  const make = (shares: { own: number; ally: number }): Next => {
    pledge(game, faction, 'bid', shares);
    return raise(game, faction, shares.own + shares.ally);
  };
  const sources = [
    { id: 'own', label: 'Your spice', max: purse },
    { id: 'ally', label: "Your ally's allowance", max: own.allowance.received },
  ].filter((slot) => slot.max > 0);
  const standing = auction.high ? `the bid is ${auction.high.amount}, by ${the(auction.high.faction)}` : 'no bid yet';

  const name = auction.sale?.style === 'once-around' ? 'Your one turn in the auction' : 'Auction';

  return menu(`${name} of ${cardInWords(table)}: ${standing}`, [
    mayPass &&
      plainOffer('pass', 'Pass', () => {
        auction.passed.push(faction);
        log(game, 'bid.passed', 'BID-4', `${The(faction)} passed.`, { faction });
        return [nextBidder({ after: faction })];
      }),
    min <= Math.min(max, purse) &&
      offer({ id: 'bid', label: 'Bid' }, [number('amount', 'Spice', min, Math.min(max, purse))], ({ amount }) =>
        make({ own: amount, ally: 0 }),
      ),
    means > purse &&
      min <= Math.min(max, means) &&
      offer(
        { id: 'bid-shared', label: "Bid with your ally's help" },
        [counts('shares', 'Spice', sources, min, Math.min(max, means))],
        ({ shares }) => make({ own: shares.own ?? 0, ally: shares.ally ?? 0 }),
      ),
    ...extraOffers(game, 'bid', { faction, min, max, mayPass }),
  ]);
});

/** BID-7 */
const endUnsold = step<string>('bidding.endUnsold', (game, why) => {
  const { deck, row } = game.sealed.treachery;
  log(game, 'bidding.ended', 'BID-7', `${why}, so ${counted(row.length, 'card')} went back on the deck.`);
  deck.unshift(...row.splice(0));
  showTreachery(game);
  return [leaveFrame('bidding')];
});

/** BID-4, BID-6. With `after` null the opener is first. */
export const nextBidder: StepMaker<{ after: FactionId | null }> = step(
  'bidding.nextBidder',
  ({ public: table }, { after }) => {
    const { opener, high, passed, sale } = frameOf(table, 'auction');
    const isOnce = sale?.style === 'once-around';
    if (isOnce) sale.bidders = sale.bidders.filter((bidder) => bidder !== after);
    const usual = isOnce ? sale.bidders : startingAt(table.order, opener);
    const ring = modify(table, 'turnOrder', usual, { procedure: 'auction' });
    const faction = (after && !isOnce ? startingAfter(ring, after) : ring).find(
      (next) => mayBid(table, next) && next !== high?.faction && !passed.includes(next),
    );
    // A turn that was passed over for a full hand does not come back.
    if (isOnce) sale.bidders = faction ? ring.slice(ring.indexOf(faction)) : [];
    if (faction) return [bid({ faction })];
    return [closeAuction()];
  },
);

export const closeAuction: StepMaker<undefined> = step('bidding.close', ({ public: table }) => {
  const { high, sale } = frameOf(table, 'auction');
  if (high) return [moment('auction.won'), sell()];
  return sale ? [moment('auction.unsold'), moment('auction.end')] : [moment('auction.end'), endUnsold('Nobody bid')];
});

export const winningBid = (table: Table): { faction: FactionId; amount: number } =>
  certain(frameOf(table, 'auction').high, 'winning bid');

/** The card goes to the faction, and nobody is paid. */
export const waivePrice = step<FactionId>('bidding.waivePrice', (game, faction) => {
  releaseAll(game, 'bid');
  frameOf(game.public, 'auction').high = { faction, amount: 0 };
});

/** Sells the card to the high bidder. If a rule has struck out the winning bid, the auction starts again. */
export const sell: StepMaker<undefined> = step('bidding.sell', (game) => {
  const table = game.public;
  const { high } = frameOf(table, 'auction');
  if (!high) return [nextBidder({ after: null })];
  const { faction, amount } = high;
  const payments = settle(game, faction, 'bid', amount);
  // The split is the allies' secret, so the table is told who gets the buyer's own share.
  const recipient = recipientOf(table, 'bid', faction);
  const price = amount > 0 ? `${amount} spice, paid to ${purseName(recipient)}` : 'nothing';
  log(game, 'auction.won', 'BID-6', `${The(faction)} won ${cardInWords(table)} for ${price}.`, {
    faction,
    data: { amount, recipient },
  });
  for (const { recipient: other, amount: share } of payments) {
    if (other === recipient || other === 'bank') continue;
    tell(game, [other], 'auction.share', 'ALLY-2', `You received ${share} spice of that price.`, { faction: other });
  }
  addToHand(game, faction, cardUpForAuction(game), 'BID-6');
  game.sealed.treachery.row.shift();
  return [
    paid(payments, tradeOf(table, faction, 'bid')),
    moment('auction.bought', { faction }),
    moment('auction.end'),
    moment('cards.discarded'),
  ];
});

const nextAuction: StepMaker<undefined> = step('bidding.nextAuction', (game) => {
  const table = game.public;
  const bidding = frameOf(table, 'bidding');
  bidding.left = game.sealed.treachery.row.length;
  if (bidding.left === 0) return [];
  // BID-3
  const candidates = bidding.lastOpener ? startingAfter(table.order, bidding.lastOpener) : table.order;
  const opener = candidates.find((faction) => hasRoomInHand(table, faction));
  if (!opener) return [endUnsold('Every hand was full')];
  bidding.lastOpener = opener;
  const steps = [moment('auction.opening'), nextBidder({ after: null })];
  return [within({ kind: 'auction', opener, high: null, bids: {}, passed: [] }, steps), nextAuction()];
});

const drawRow = step<number>('bidding.drawRow', (game, count) => {
  game.sealed.treachery.row = span(1, count).flatMap(() => takeFromDeck(game) ?? []);
});

const openRow = step<number>('bidding.openRow', (game, eligible) => {
  const { row } = game.sealed.treachery;
  if (row.length === 0) {
    const why = eligible === 0 ? 'Every hand was full' : 'No treachery cards were left';
    return log(game, 'bidding.ended', 'BID-2', `${why}, so there was no auction.`);
  }
  log(game, 'bidding.dealt', 'BID-2', `Up for auction: ${counted(row.length, 'card')}.`, {
    data: { cards: row.length },
  });
  const [lastOpener = null] = openedBeforeRow.values(game.public, 'row');
  return [within({ kind: 'bidding', dealt: row.length, left: row.length, lastOpener }, [nextAuction()])];
});

/** BID-2. `eligible` is the number of factions that had room when they were counted. */
const dealRow = step<number>('bidding.dealRow', (game, eligible) => {
  const count = Math.max(0, modify(game.public, 'rowSize', eligible, null));
  if (eligible > 0 && count === 0)
    return log(game, 'bidding.ended', 'BID-2', 'Other auctions took the place of the whole row.');
  return [modify(game.public, 'rowDeal', drawRow(count), { count }), openRow(eligible)];
});

export const biddingPhase = step('bidding', ({ public: table }) => [
  moment('bidding.counted'),
  dealRow(table.order.filter((faction) => hasRoomInHand(table, faction)).length),
  moment('bidding.rowOver'),
]);
