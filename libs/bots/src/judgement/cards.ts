import { CARDS, isWorthless, type Attack } from '@sietch/catalog';
import type { CardId } from '@sietch/contracts';
import { freeCards, karamaCards, mayPlayKarama, playableAs } from '@sietch/rules';
import { isAdvanced, type Mind } from '../mind';
import { highest, type Wish } from '../wish';

/** The different attacks that a hand can make, or stop. */
export function attacksIn(hand: readonly CardId[], kind: 'weapon' | 'defense'): Attack[] {
  const attacks: Attack[] = [];
  for (const card of hand) {
    if (CARDS[card].kind !== kind) continue;
    for (const attack of CARDS[card].attacks) if (!attacks.includes(attack)) attacks.push(attack);
  }
  return attacks;
}

export const holds = ({ own }: Mind, card: CardId): boolean => own.hand.includes(card);

/** BG-9 */
export const hasUseForWorthless = (mind: Mind): boolean => mind.me === 'bene-gesserit' && isAdvanced(mind);

/** The card with which it would use its special power. */
export function specialCard({ table, me, own }: Mind): CardId | undefined {
  return playableAs(table, me, 'karama').find((card) => own.hand.includes(card) && freeCards(own).includes(card));
}

/** The card that it would play as a Karama: a stand-in before the real one. */
export function karamaInHand(mind: Mind): CardId | undefined {
  const { table, me, own } = mind;
  const mayHold = playableAs(table, me, 'karama').some((card) => holds(mind, card));
  if (!mayHold && !(hasUseForWorthless(mind) && own.hand.some(isWorthless))) return undefined;
  if (!mayPlayKarama(table, me)) return undefined;
  const hand = freeCards(own);
  return karamaCards(table, me).find((card) => hand.includes(card));
}

const SPECIAL_WORTH: Partial<Record<CardId, number>> = {
  karama: 5,
  'tleilaxu-ghola': 4,
  hajr: 2,
  ornithopter: 2,
  'residual-poison': 3,
  'semuta-drug': 3,
  'nullentropy-box': 3,
  'juice-of-sapho': 2,
  distrans: 1,
  truthtrance: 2,
  'weather-control': 2,
  'cheap-hero': 1.5,
  'family-atomics': 1,
  harvester: 2.5,
  thumper: 1.5,
  amal: 1.5,
  recruits: 2,
  reinforcements: 1.5,
  'harass-and-withdraw': 2,
};

/** What a card adds to the rest of a hand. A worthless one only takes up a place. */
export function cardWorth(mind: Mind, card: CardId, rest: readonly CardId[]): number {
  const { kind, attacks } = CARDS[card];
  if (kind === 'worthless') return hasUseForWorthless(mind) ? 3 : mind.me === 'choam' ? 2 : -1;
  // These two decide battles as weapons do.
  if (card === 'karama' || card === 'tleilaxu-ghola') return Math.sqrt(mind.style.arms) * (SPECIAL_WORTH[card] ?? 0);
  if (kind !== 'weapon' && kind !== 'defense') return SPECIAL_WORTH[card] ?? 0;
  // A weapon that makes no ordinary attack does what no other card in the hand can.
  if (attacks.length === 0) return 3.5;
  const covered = attacksIn(rest, kind);
  if (attacks.every((attack) => covered.includes(attack))) return 1.5;
  return mind.style.arms * ((covered.length === 0 ? 6 : 4) + (kind === 'weapon' ? 0.5 : 0) + 2 * (attacks.length - 1));
}

export function without(hand: readonly CardId[], card: CardId): CardId[] {
  return hand.toSpliced(hand.indexOf(card), 1);
}

/** What it would lose with one of the cards in its hand. */
export const heldWorth = (mind: Mind, card: CardId): number => cardWorth(mind, card, without(mind.own.hand, card));

/** Among a field's cards, all from its hand, the one that it would soonest be rid of. */
export const leastMissed = (mind: Mind): Wish[string] => highest<CardId>((card) => -heldWorth(mind, card));
