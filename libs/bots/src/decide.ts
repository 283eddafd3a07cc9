import type { Answer, Decision, Prompt, ReadyBotLevel, Reply } from '@sietch/contracts';
import { LEVELS, type Level } from './levels';
import { mindOf } from './mind';
import { orderChanges } from './orders';
import { usualAnswer } from './playbook';
import { createRng, type Rng } from './rng';
import type { Style } from './style';
import { requiredPrompt } from './uninformed/quick-reply';
import { randomReply } from './uninformed/random-reply';
import { answerTo } from './wish';

function replyAt(level: Level, decision: Decision, rng: Rng, budget = level.search?.budget ?? 0): Reply {
  const { playbook, search } = level;
  const required = requiredPrompt(decision);
  const mind = mindOf(decision, required.kind, level, rng);
  const reply = ({ id }: Prompt, answer: Answer): Reply => {
    // Order policies read an answer as one to `mind.asked`, and an optional prompt's fields mean other things.
    const orders = orderChanges(mind, decision.triggers, playbook.orders, id === required.id ? answer : {});
    return orders ? { prompt: id, answer, orders } : { prompt: id, answer };
  };
  for (const prompt of decision.prompts) {
    const wish = !prompt.required && playbook.actions[prompt.kind]?.(mind, prompt.form);
    if (wish) return reply(prompt, answerTo(prompt.form, wish));
  }
  if (budget > 0 && search?.wanted(decision)) return reply(required, search.answer(mind, level, decision, budget));
  return reply(required, usualAnswer(playbook, mind, required));
}

export interface DecideOptions {
  /** For a level that searches: a count in place of its `search.budget`. */
  budget?: number;
  /** Numbers in place of the level's own, for tuning. */
  style?: Partial<Style>;
}

/** One seat's answer to its required prompt, or first to an optional one. The same arguments give the same reply. */
export function decide(
  level: ReadyBotLevel | 'random',
  decision: Decision,
  seed: string,
  options: DecideOptions = {},
): Reply {
  const rng = createRng(seed);
  if (level === 'random') return randomReply(decision, rng);
  const own = LEVELS[level];
  const styled = options.style ? { ...own, style: { ...own.style, ...options.style } } : own;
  return replyAt(styled, decision, rng, options.budget);
}
