import type { Decision, Order, OrderChanges, Prompt, Reply, Trigger } from '@sietch/contracts';
import type { Rng } from '../rng';
import { requiredPrompt } from './quick-reply';
import { randomAnswer } from './random-answer';

/** Some actions are open at almost every question, and would crowd the game out at the rate that the rest need. */
const EVERYDAY = ['bribe', 'alliance.allowance', 'emperor.gift'];
const CHANCES = { everydayAction: 0.01, otherAction: 0.1, order: 0.15 };

function randomOrder({ plays }: Trigger, rng: Rng): Order | null {
  const what = rng.pick([null, 'pass', 'brief', 'ask', 'play', 'play'] as const);
  if (what !== 'play') return what && { do: what };
  const { cards, stake } = rng.pick(plays);
  return {
    do: what,
    ...(rng.chance(0.5) && { always: true }),
    ...(cards.length > 0 && rng.chance(0.5) && { card: rng.pick(cards) }),
    ...(stake !== undefined && rng.chance(0.5) && { atLeast: rng.int(0, 6) }),
  };
}

function randomOrders({ triggers }: Decision, rng: Rng): OrderChanges {
  // Cancellations are most of the triggers, and would use every Karama up before a special power got one.
  const uncommon = triggers.filter(({ owner }) => !owner);
  const trigger = rng.pick(uncommon.length > 0 && rng.chance(0.7) ? uncommon : triggers);
  return { [trigger.id]: randomOrder(trigger, rng) };
}

/** Plays with no purpose, to reach every corner of the rules. */
export function randomReply(decision: Decision, rng: Rng): Reply {
  const isTaken = ({ required, kind }: Prompt): boolean =>
    !required && rng.chance(EVERYDAY.includes(kind) ? CHANCES.everydayAction : CHANCES.otherAction);
  const { id, form } = decision.prompts.find(isTaken) ?? requiredPrompt(decision);
  const reordered = decision.triggers.length > 0 && rng.chance(CHANCES.order);
  return { prompt: id, answer: randomAnswer(form, rng), ...(reordered && { orders: randomOrders(decision, rng) }) };
}
