import { leader } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId } from '@sietch/contracts';
import { certain, standing } from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { cardWorth, heldWorth, without, specialCard } from '../judgement/cards';
import { leaderStrengths } from '../judgement/strength';
import { draftOf, enemiesOf, threshold, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { fieldOf, firstOf, type Form, type Wish } from '../wish';

/** HARK-6: a strong captive leads one battle and goes home; executed, it is gone for long. */
function decideFate(mind: Mind): Wish {
  const { own, me } = mind;
  const captive = draftOf<LeaderId>(mind, 'harkonnen.captive');
  const [, second = 0, third = 0] = leaderStrengths(mind, me);
  // A traitor is worth more alive, in its owner's service.
  const isUseful = own.traitors.includes(captive) || leader(captive).strength >= second + 1 || third === 0;
  return { action: isUseful ? 'keep' : 'execute' };
}

/** HARK-11: swaps its poorest cards for the pick of the fullest enemy hand. */
function swapCards(mind: Mind): Wish | null {
  const { table, own } = mind;
  const handSize = (faction: FactionId): number => standing(table, faction).handSize;
  const target = bestOf(enemiesOf(mind), handSize);
  if (!target) return null;
  const poor = own.hand.filter((card) => heldWorth(mind, card) < 2).length;
  const isWorthIt = Math.min(poor, handSize(target)) >= threshold(mind, 2);
  return isWorthIt ? { card: specialCard(mind), target, count: handSize(target) } : null;
}

function giveBack(mind: Mind, form: Form): Wish {
  const cards: Record<string, number> = {};
  let hand: CardId[] = mind.own.hand;
  for (let left = certain(fieldOf(form, 'cards', 'counts'), 'cards to give').min; left > 0; left--) {
    const poorest = pickBest(hand, (card) => -cardWorth(mind, card, without(hand, card)));
    cards[poorest] = (cards[poorest] ?? 0) + 1;
    hand = without(hand, poorest);
  }
  return { cards };
}

export const harkonnen: Chapter = {
  prompts: {
    'harkonnen.capture': () => ({ action: firstOf('capture', 'skip') }),
    'harkonnen.captive': decideFate,
    'harkonnen.giveBack': giveBack,
  },
  actions: { 'harkonnen.special': swapCards },
};
