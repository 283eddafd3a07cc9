import { CARDS } from '@sietch/catalog';
import { findFrame, type CardId, type FrameOf } from '@sietch/contracts';
import { handLimit, hasRoomInHand, standing, sum } from '@sietch/rules';
import { knownHand, unplacedCards, type HandOdds } from '../beliefs/hands';
import { changed, paid } from '../forecast/changes';
import { Foresight } from '../forecast/foresight';
import { handOf, type Hand } from '../forecast/position';
import { spiceOf } from '../judgement/strength';
import type { Mind } from '../mind';
import { bidLimit, openingAt, spareSpice } from '../phases/bidding';
import type { Chapter } from '../playbook';

type Auction = FrameOf<'auction'>;

/** What others usually pay for a card that they have not seen, and what they keep back. */
const USUAL = { price: 6, savings: 2 };

/** For any one card, however rich it is. */
const MOST = 20;

/** A card bought at its full worth gains nothing, so it counts the price this much higher. */
const THRIFT = 1.15;

/** ATR-2: the Atreides have seen the card, so how they bid tells of it. Returns how well a card fits that. */
function signOf(mind: Mind, { bids, passed, high }: Auction): (card: CardId) => number {
  const { table } = mind;
  if (!table.factions.atreides) return () => 1;
  const bid = bids.atreides ?? 0;
  const price = (high?.amount ?? 0) + 1;
  const balked =
    passed.includes('atreides') &&
    hasRoomInHand(table, 'atreides') &&
    high?.faction !== standing(table, 'atreides').ally &&
    spiceOf(mind, 'atreides') > price + USUAL.savings;
  return (card) => {
    const { kind } = CARDS[card];
    const fair =
      kind === 'weapon' || kind === 'defense' || card === 'karama' ? USUAL.price : kind === 'worthless' ? 0 : 2;
    // They may pass over a good card that they already have, or bluff on a poor one.
    return (fair < Math.min(bid, USUAL.price) ? 0.15 : 1) * (balked && fair > price ? 0.35 : 1);
  };
}

/** The odds of one card that is drawn from some, by their weights. */
function drawnFrom(cards: readonly CardId[], weigh: (card: CardId) => number = () => 1): HandOdds {
  const total = sum(cards.map(weigh));
  return (isSuch) => (total > 0 ? sum(cards.filter(isSuch).map(weigh)) / total : 0);
}

/** What its hand may be once it has bought the card. */
function handAfter(mind: Mind, auction: Auction): Hand {
  const { table, me, own } = mind;
  const unplaced = unplacedCards(mind);
  const seen = own.auctionCard;
  const draws = [knownHand(own.hand), seen ? knownHand([seen]) : drawnFrom(unplaced, signOf(mind, auction))];
  // HARK-3
  if (me === 'harkonnen' && own.hand.length + 1 < handLimit(table, me)) draws.push(drawnFrom(unplaced));
  const holds: HandOdds = (isSuch) => 1 - draws.reduce((none, draw) => none * (1 - draw(isSuch)), 1);
  return handOf(holds, own.hand.length + draws.length - 1);
}

/** The most that the bot would pay: the price at which the card no longer raises its chance of winning. */
export function foreseenBidLimit(mind: Mind): number {
  const { table, me, own, ally } = mind;
  const auction = findFrame(table, 'auction');
  // The forecast cannot tell the Richese's own cards apart.
  if (!auction || auction.sale) return bidLimit(mind);
  const foresight = new Foresight(mind);
  const funded = paid(foresight.position, me, own.allowance.received);
  const bought = changed(funded, me, () => ({ hand: handAfter(mind, auction) }));
  const passed = foresight.worthOf(funded);
  // EMP-2: the Emperor forgoes the price as well as paying it, and his ally's payment stays with the side.
  const burden = THRIFT * (me === 'emperor' ? 1.3 : ally === 'emperor' ? 0.7 : 1);
  let [low, high] = [0, Math.min(MOST, Math.floor(spareSpice(mind)))];
  while (low < high) {
    const price = Math.ceil((low + high) / 2);
    if (foresight.worthOf(paid(bought, me, -price * burden)) > passed) low = price;
    else high = price - 1;
  }
  return low;
}

export const valuedAuction: Chapter = {
  prompts: { 'bidding.bid': openingAt(0.3) },
};
