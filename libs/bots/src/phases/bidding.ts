import { findFrame } from '@sietch/contracts';
import { freeSpice, handLimit, sizeOf, standing } from '@sietch/rules';
import { attacksIn, cardWorth, karamaInHand, leastMissed } from '../judgement/cards';
import { isAdvanced, isLastTurn, roughly, threshold, type Mind } from '../mind';
import type { Chapter, Policy } from '../playbook';
import { fieldOf, firstOf, lineOf, take, type Form, type Wish } from '../wish';

/** The share of its limit that a bot bids where it gets no second turn. */
const SHADING = 0.75;

/** What the card up for auction is worth to the bot, seen or unseen. */
function worthOfCard(mind: Mind): number {
  const { own, me, style } = mind;
  const sale = findFrame(mind.table, 'auction')?.sale;
  const seen = sale?.card ?? own.auctionCard;
  if (seen) return cardWorth(mind, seen, own.hand);
  // A card that its seller is glad to be rid of.
  if (sale) return style.card / 2;
  const gaps = (['weapon', 'defense'] as const).filter((kind) => attacksIn(own.hand, kind).length === 0).length;
  const unseen = style.card + 0.7 * gaps - (gaps === 0 ? 0.7 : 0);
  // HARK-3
  return me === 'harkonnen' && own.hand.length + 1 < handLimit(mind.table, me) ? 1.5 * unseen : unseen;
}

/** Spice that the rest of the turn needs more than the auction does. */
function savings(mind: Mind): number {
  const { table, me, own, style } = mind;
  if (me === 'fremen') return 0;
  const forShipping = Math.min(style.savings, sizeOf(standing(table, me).reserves));
  const wanted = forShipping + (isAdvanced(mind) ? style.savings / 2 : 0);
  return own.hand.length === 0 && !isLastTurn(mind) ? wanted / 2 : wanted;
}

export const spareSpice = (mind: Mind): number =>
  freeSpice(mind.own, 'bid') + mind.own.allowance.received - savings(mind);

/** The most that the bot would pay for the card. */
export function bidLimit(mind: Mind): number {
  const { ally } = mind;
  const spare = spareSpice(mind);
  // EMP-2: what is paid to an ally stays with the side.
  const eagerness = (1 + Math.max(0, spare - 6) * mind.style.largesse) * (ally === 'emperor' ? 1.3 : 1);
  return Math.floor(Math.min(spare, roughly(mind, worthOfCard(mind)) * eagerness));
}

/** KARAMA-2, KARAMA-3: for a card that the bot wants and cannot pay for. */
function byKarama(mind: Mind, form: Form, price: number): Wish | undefined {
  const card = karamaInHand(mind);
  if (!card) return undefined;
  const [wanted, given] = [worthOfCard(mind), threshold(mind, card === 'karama' ? 5 * mind.style.arms : 3)];
  if (wanted > given && lineOf(form, 'karama')) return { action: 'karama', card };
  // Outbid, it keeps the card and has cost a rival more.
  if (wanted + 1 > given && price <= wanted && lineOf(form, 'bid-karama'))
    return { action: 'bid-karama', amount: price, card };
  return undefined;
}

function bid(mind: Mind, form: Form, opening: number): Wish {
  const { table, ally, own } = mind;
  const high = findFrame(table, 'auction')?.high;
  const price = (high?.amount ?? 0) + 1;
  // RICH-11: a seller that outbids a buyer also gives up the price.
  const forgone = findFrame(table, 'auction')?.sale?.seller === mind.me ? price - 1 : 0;
  const limit = high && high.faction === ally ? -1 : mind.judge.bidLimit(mind) - forgone;
  const [alone, shared] = [lineOf(form, 'bid'), lineOf(form, 'bid-shared')];
  const most = Math.min(limit, fieldOf(shared?.fields, 'shares', 'counts')?.max ?? limit);
  if (lineOf(form, 'pass') && (price > limit || !(alone || shared))) {
    return (high?.faction !== ally && byKarama(mind, form, price)) || { action: 'pass' };
  }
  const sale = findFrame(table, 'auction')?.sale;
  const onlyTurn = sale?.style === 'once-around' && (sale.bidders.length > 1 ? SHADING : 0);
  const amount = Math.max(price, Math.floor(most * (onlyTurn === false ? opening : onlyTurn)));
  const needsAlly = amount > own.spice - savings(mind);
  return {
    action: needsAlly ? firstOf('bid-shared', 'bid') : firstOf('bid', 'bid-shared'),
    amount,
    shares: take(amount, ({ id }) => (id === 'ally' ? 1 : 0)),
  };
}

/** Opening at a share of its limit saves the table a round of bids that nobody expects to stand. */
export function openingAt(share: number): Policy {
  return (mind, form) => bid(mind, form, share);
}

/** RICH-10: a sealed bid is paid in full, so it stays under what the card is worth. */
function sealedBid(mind: Mind, form: Form): Wish {
  const amount = Math.round(SHADING * mind.judge.bidLimit(mind));
  return { action: amount > 0 && lineOf(form, 'bid') ? 'bid' : firstOf('pass', 'bid'), amount };
}

export const bidding: Chapter = {
  prompts: {
    'bidding.bid': openingAt(0.5),
    'bidding.silent': sealedBid,
    'hand.discard': (mind) => ({ card: leastMissed(mind) }),
  },
};
