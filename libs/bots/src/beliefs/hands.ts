import type { CardId, FactionId } from '@sietch/contracts';
import { gather, span, standing, sum, treacheryDeckOf } from '@sietch/rules';
import type { Mind } from '../mind';
import { cardWeights } from './signs';

/** The cards that the bot is sure are in another's hand. */
export function knownCards({ table, memory }: Mind, faction: FactionId): CardId[] {
  const sure = (memory.hands[faction] ?? []).filter((seen) => seen.sure).map(({ card }) => card);
  return sure.slice(0, standing(table, faction).handSize);
}

/** The cards that the bot cannot place: the deck, the row, and the rest of the others' hands. */
export function unplacedCards(mind: Mind): CardId[] {
  const { table, me, own, memory } = mind;
  const unplaced = [...treacheryDeckOf(table)];
  const known = gather(table.order, (faction) => (faction === me ? own.hand : knownCards(mind, faction)));
  const gone = [...memory.discards, ...table.treachery.removed.filter((card) => !memory.discards.includes(card))];
  for (const card of [...known, ...gone]) {
    const place = unplaced.indexOf(card);
    if (place >= 0) unplaced.splice(place, 1);
  }
  return unplaced;
}

type Sort = (card: CardId) => boolean;

/** The chance that a hand holds any card of a sort. */
export type HandOdds = (isSuch: Sort) => number;

export function knownHand(hand: readonly CardId[]): HandOdds {
  return (isSuch) => Number(hand.some(isSuch));
}

export function handOdds(mind: Mind, faction: FactionId, unplaced = unplacedCards(mind)): HandOdds {
  const known = knownCards(mind, faction);
  const unseen = span(0, standing(mind.table, faction).handSize - known.length - 1).map((nth) => {
    const weights = unplaced.map(cardWeights(mind, faction, nth));
    return { weights, total: sum(weights) || 1 };
  });
  return (isSuch) => {
    if (known.some(isSuch)) return 1;
    const such = unseen.length > 0 ? unplaced.map(isSuch) : [];
    let none = 1;
    for (const { weights, total } of unseen)
      none *= 1 - weights.reduce((part, weight, place) => (such[place] ? part + weight : part), 0) / total;
    return 1 - none;
  };
}

/** A hand that agrees with all that the bot has seen. Its unseen cards are taken out of `unplaced`, while that lasts. */
export function sampleHand(mind: Mind, faction: FactionId, unplaced: CardId[]): CardId[] {
  const hand = knownCards(mind, faction);
  for (let nth = 0; hand.length < standing(mind.table, faction).handSize && unplaced.length > 0; nth++) {
    const place = mind.rng.weighted(unplaced.map(cardWeights(mind, faction, nth)));
    hand.push(...unplaced.splice(place, 1));
  }
  return hand;
}
