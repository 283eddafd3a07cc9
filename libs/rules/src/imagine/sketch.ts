import type { CardId, FactionId, LeaderId, Memory, PrivateState } from '@sietch/contracts';
import type { Game } from '../kernel/game';

/** What a seat thinks likely. Whatever it answers, the game that is imagined agrees with its view. */
export interface Hunches {
  dice: {
    int: (min: number, max: number) => number;
    pick: <T>(items: readonly T[]) => T;
    shuffled: <T>(items: readonly T[]) => T[];
    /** A place in a list, by its weights. */
    weighted: (weights: readonly number[]) => number;
  };
  spice: (faction: FactionId) => number;
  knownCards: (faction: FactionId) => CardId[];
  /** How likely each card is to be the nth of the others in a hand, against the rest. */
  cardWeights: (faction: FactionId, nth: number) => (card: CardId) => number;
  traitorWeight: (holder: FactionId, id: LeaderId) => number;
}

/** A game that has one seat's view, and whose other secrets are being filled in. */
export interface Sketch extends Hunches {
  game: Game;
  own: PrivateState;
  others: PrivateState[];
  memory: Memory | undefined;
}

/** Takes one copy of each wanted item out of a pool, as far as it has them, and returns those. */
export function takeOut<Item>(pool: Item[], wanted: readonly Item[], most = Infinity): Item[] {
  const taken: Item[] = [];
  for (const item of wanted) {
    const place = taken.length < most ? pool.indexOf(item) : -1;
    if (place >= 0) taken.push(...pool.splice(place, 1));
  }
  return taken;
}

/** Draws from a pool, by weight, until a list is long enough. */
export function fillUp<Item>(
  { dice }: Sketch,
  list: Item[],
  length: number,
  pool: Item[],
  weigher: (nth: number) => (item: Item) => number,
): void {
  for (let nth = 0; list.length < length && pool.length > 0; nth++) {
    list.push(...pool.splice(dice.weighted(pool.map(weigher(nth))), 1));
  }
}

export const otherCalled = ({ others }: Sketch, faction: FactionId): PrivateState | undefined =>
  others.find((other) => other.faction === faction);
