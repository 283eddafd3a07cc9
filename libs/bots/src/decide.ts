import type { Decision, ReadyBotLevel, Reply } from '@sietch/contracts';
import { createRng } from './rng';
import { quickReply, requiredPrompt } from './uninformed/quick-reply';
import { randomAnswer } from './uninformed/random-answer';
import { randomReply } from './uninformed/random-reply';

const ACTIVE = ['shipment.ship', 'move.group', 'revival.revive', 'bidding.bid', 'battle.plan'];

/** One seat's answer to its required prompt, or first to an optional one. The same arguments give the same reply. */
export function decide(level: ReadyBotLevel | 'random', decision: Decision, seed: string): Reply {
  const rng = createRng(seed);
  if (level === 'random') return randomReply(decision, rng);
  const { id, kind, form } = requiredPrompt(decision);
  return ACTIVE.includes(kind) ? { prompt: id, answer: randomAnswer(form, rng) } : quickReply(decision);
}
