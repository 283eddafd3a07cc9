import type { CardId, FactionId, Sale, Step } from '@sietch/contracts';
import { menu, number, offer, plainOffer } from '../kernel/forms';
import { frameOf, within } from '../kernel/frames';
import { behindShield, certain, type Game, type Table } from '../kernel/game';
import { span, startingAfter } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { freeSpice, release, reserve } from '../kernel/reservations';
import { question, step } from '../kernel/steps';
import { hasRoomInHand } from '../table/cards';
import { keepable, narrowed } from '../table/limits';
import { inWords, the, The } from '../table/words';
import { cardInWords, closeAuction, mayBid, nextBidder, openedBeforeRow, saleUnderWay } from './bidding';

/** How a seller has its card auctioned. Once Around goes one way or the other round the table. */
export type Method = 'normal' | 'clockwise' | 'counterclockwise' | 'silent';

export const METHODS: Record<Method, string> = {
  normal: 'Normal bidding',
  clockwise: 'Once Around, clockwise',
  counterclockwise: 'Once Around, counterclockwise',
  silent: 'Silent',
};

const saleOf = (table: Table): Sale => certain(saleUnderWay(table), 'sale');

/** RICH-10. A sealed bid waits as a reservation, out of the table's sight. */
const sealBids = question('bidding.silent', {
  repeats: true,
  who: (table) => table.order.filter((faction) => mayBid(table, faction)),
  ask: (game, _args, faction) => {
    const table = game.public;
    const purse = freeSpice(behindShield(game, faction));
    const keeps = keepable(modify(table, 'bidLimits', [], { faction }), () => span(1, purse));
    const bounds = narrowed(1, purse, keeps);
    const seal = (spice: number): void => {
      const sale = saleOf(table);
      reserve(game, faction, 'bid', { spice });
      sale.bidders = sale.bidders.filter((bidder) => bidder !== faction);
      log(game, 'bid.sealed', 'RICH-10', `${The(faction)} sealed a bid.`, { faction });
    };
    return menu(`Silent auction of ${cardInWords(table)}: only the highest bid is paid`, [
      keeps(null) && plainOffer('pass', 'Bid nothing', () => seal(0)),
      bounds &&
        offer({ id: 'bid', label: 'Seal the bid' }, [number('amount', 'Spice', bounds.min, bounds.max)], ({ amount }) =>
          seal(amount),
        ),
    ]);
  },
});

const showBids = step('bidding.showBids', (game) => {
  const table = game.public;
  const auction = frameOf(table, 'auction');
  saleOf(table).bidders = [];
  const shown: string[] = [];
  for (const faction of table.order) {
    const amount = release(game, faction, 'bid')?.spice;
    if (amount === undefined) continue;
    auction.bids[faction] = amount;
    shown.push(`${amount} by ${the(faction)}`);
    if (amount > (auction.high?.amount ?? 0)) auction.high = { faction, amount };
  }
  if (auction.high) reserve(game, auction.high.faction, 'bid', { spice: auction.high.amount });
  const text = `The sealed bids were ${inWords(shown)}.`;
  if (shown.length > 0) log(game, 'bids.revealed', 'RICH-10', text, { data: { bids: { ...auction.bids } } });
  return [closeAuction()];
});

/** RICH-9: from beside the seller, who is last. Storm order runs counterclockwise. */
function turnOrder(table: Table, seller: FactionId, method: Method): FactionId[] {
  if (method === 'normal' || method === 'silent') return table.order;
  return startingAfter(method === 'clockwise' ? table.order.toReversed() : table.order, seller);
}

interface Terms extends Pick<Sale, 'seller' | 'source' | 'name'> {
  method: Method;
  faceUp: boolean;
  sellerBids: boolean;
}

/** Auctions a faction's own card. It lies where the row does, which is empty before it is drawn and after it is sold. */
export function holdSale(game: Game, card: CardId, { method, faceUp, sellerBids, ...lot }: Terms): Step {
  const table = game.public;
  const { seller } = lot;
  game.sealed.treachery.row.unshift(card);
  const bidders = turnOrder(table, seller, method).filter((faction) => sellerBids || faction !== seller);
  const opener = bidders.find((faction) => hasRoomInHand(table, faction)) ?? seller;
  const style = method === 'normal' || method === 'silent' ? method : 'once-around';
  // RICH-14, RICH-18
  if (style === 'normal') openedBeforeRow.add(table, 'row', opener);
  const sale: Sale = { ...lot, style, card: faceUp ? card : null, bidders };
  const bidding = style === 'silent' ? [sealBids(), showBids()] : [nextBidder({ after: null })];
  return within({ kind: 'auction', opener, high: null, bids: {}, passed: [], sale }, [
    moment('auction.opening'),
    ...bidding,
  ]);
}

/** Takes back the card that nobody has bid on. */
export function withdrawLot(game: Game): CardId {
  return certain(game.sealed.treachery.row.shift(), 'card up for auction');
}
