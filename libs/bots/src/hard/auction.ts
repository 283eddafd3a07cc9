import { CARDS } from '@sietch/catalog';
import { findFrame, type CardId, type FrameOf } from '@sietch/contracts';
import { handLimit, hasRoomInHand, othersThan, span, standing, sum } from '@sietch/rules';
import { unplacedCards } from '../beliefs/hands';
import { cardWorth } from '../judgement/cards';
import { spiceOf } from '../judgement/strength';
import { isLastTurn, type Mind } from '../mind';
import { bidUpTo, sealedUpTo, spareSpice } from '../phases/bidding';
import type { Chapter } from '../playbook';

type Auction = FrameOf<'auction'>;

/** What others usually pay for a card that they have not seen, and what they keep back. */
const USUAL = { price: 6, savings: 2 };

/** Spice that it can put to other use this turn. Each further `GLUT` makes a spice worth that much less. */
const NEEDED = 8;
const GLUT = 10;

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

function meanWorth(mind: Mind, cards: readonly CardId[], weigh: (card: CardId) => number = () => 1): number {
  const total = sum(cards.map(weigh));
  return total > 0 ? sum(cards.map((card) => weigh(card) * cardWorth(mind, card, mind.own.hand))) / total : 0;
}

/** What the last of the row's cards is likely to fetch, from who has room and spice for how many. */
function goingRate(mind: Mind): number {
  const { table, me } = mind;
  const offers = othersThan(table, me).flatMap((rival) =>
    span(0, handLimit(table, rival) - standing(table, rival).handSize - 1).map((bought) =>
      Math.min(USUAL.price, spiceOf(mind, rival) - USUAL.savings - bought * (USUAL.price - 1)),
    ),
  );
  return Math.max(0, offers.sort((a, b) => b - a)[(findFrame(table, 'bidding')?.left ?? 1) - 1] ?? 0);
}

/** The most that the bot would pay: what the card adds to its hand, over the cards that it could still be. */
function limit(mind: Mind): number {
  const { table, me, own, ally } = mind;
  const auction = findFrame(table, 'auction');
  if (!auction) return 0;
  const unplaced = unplacedCards(mind);
  const seen = auction.sale?.card ?? own.auctionCard;
  const blind = meanWorth(mind, unplaced);
  // A card that its seller is glad to be rid of.
  const unseen = auction.sale ? blind / 2 : meanWorth(mind, unplaced, signOf(mind, auction));
  // HARK-3
  const bonus = me === 'harkonnen' && own.hand.length + 1 < handLimit(table, me) ? 0.8 * blind : 0;
  const plenty = 1 + Math.max(0, spareSpice(mind) - NEEDED) / GLUT;
  const worth = ((seen ? cardWorth(mind, seen, own.hand) : unseen) + bonus) * plenty;
  // EMP-2: the Emperor forgoes the price as well as paying it, and his ally's payment stays with the side.
  const priced = worth * (me === 'emperor' && !isLastTurn(mind) ? 0.75 : ally === 'emperor' ? 1.2 : 1);
  // A card that may be no better than the next is not worth much more than that will fetch.
  const rate =
    seen || auction.sale ? Infinity : (goingRate(mind) + 3) * plenty + bonus / 2 + Math.max(0, unseen - blind);
  return Math.floor(Math.min(spareSpice(mind), priced, rate));
}

export const valuedAuction: Chapter = {
  prompts: { 'bidding.bid': bidUpTo(limit, 0.3), 'bidding.silent': sealedUpTo(limit) },
};
