import type { Answer, Order, OrderChanges, Trigger } from '@sietch/contracts';
import type { Mind } from './mind';
import type { Chapter, OrderPolicy, Play } from './playbook';
import { highest } from './wish';

// A bot only ever passes or plays at once, so that no pause shows what it holds.
const PASS: Order = { do: 'pass' };
const PLAY: Order = { do: 'play' };

function isInForce(wanted: Order, given: Order | undefined, { default: usual }: Trigger): boolean {
  if (wanted.do !== 'play') return (given?.do ?? usual) === wanted.do;
  if (!given) return usual === 'play' && wanted === PLAY;
  return (
    given.do === 'play' &&
    given.card === wanted.card &&
    given.atLeast === wanted.atLeast &&
    given.always === wanted.always
  );
}

export function playsOf(mind: Mind, policies: readonly OrderPolicy[], answer: Answer): Map<string, Play> {
  const plays = new Map<string, Play>();
  for (const policy of policies) {
    const named = policy(mind, answer);
    if (!named) continue;
    for (const id in named) {
      const play = named[id];
      if (play) plays.set(id, play);
      else plays.delete(id);
    }
  }
  return plays;
}

/** What has to change for the seat's standing orders to be those that its policies want now. */
export function orderChanges(
  mind: Mind,
  triggers: readonly Trigger[],
  policies: readonly OrderPolicy[],
  answer: Answer,
): OrderChanges | undefined {
  const plays = playsOf(mind, policies, answer);
  let changes: OrderChanges | undefined;
  for (const trigger of triggers) {
    const wanted = plays.get(trigger.id) ?? (trigger.default === 'play' ? PLAY : PASS);
    if (!isInForce(wanted, mind.own.orders[trigger.id], trigger)) (changes ??= {})[trigger.id] = { ...wanted };
  }
  return changes;
}

const IN_A_WINDOW: Record<string, number> = { claim: 2, pass: 1, hold: -1 };

/** A bot is asked in a window only under orders that it did not give. It takes what is free, and plays no card by choice. */
export const windows: Chapter = { prompts: { window: () => ({ react: highest((id) => IN_A_WINDOW[id] ?? 0) }) } };
