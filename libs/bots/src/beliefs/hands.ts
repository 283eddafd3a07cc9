import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { gather, span, standing, sum, treacheryDeckOf } from '@sietch/rules';
import type { Mind } from '../mind';

/** How much less likely a card is to be a weapon or a defense, once its holder has fought without one. */
const HELD_BACK = 0.12;

/** ATR-2: the Atreides see what they buy. */
const BOUGHT_KNOWINGLY = 0.25;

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

/** How likely a card is to be the nth newest of those that the bot has not seen in a hand, against other cards. */
export function cardWeight({ memory }: Mind, faction: FactionId, nth: number, card: CardId): number {
  const { kind } = CARDS[card];
  if (memory.hands[faction]?.some((seen) => !seen.sure && seen.card === card)) return 4;
  if (kind === 'worthless') return faction === 'atreides' ? BOUGHT_KNOWINGLY : 1;
  if (kind !== 'weapon' && kind !== 'defense') return 1;
  // A Lasgun is often held back, for fear of a Shield.
  const isOld = card !== 'lasgun' && nth >= (memory.factions[faction]?.sinceEmpty?.[kind] ?? Infinity);
  return isOld ? HELD_BACK : 1;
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
    const weights = unplaced.map((card) => cardWeight(mind, faction, nth, card));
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
    const place = mind.rng.weighted(unplaced.map((card) => cardWeight(mind, faction, nth, card)));
    hand.push(...unplaced.splice(place, 1));
  }
  return hand;
}
