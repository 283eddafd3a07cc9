import type { Decision, Prompt, ReadyBotLevel, Reply } from '@sietch/contracts';
import { LEVELS, type Level } from './levels';
import { mindOf } from './mind';
import { orderChanges } from './orders';
import { createRng, type Rng } from './rng';
import type { Style } from './style';
import { requiredPrompt } from './uninformed/quick-reply';
import { randomReply } from './uninformed/random-reply';
import { answerTo, linesOf, type Wish } from './wish';

function replyAt(level: Level, decision: Decision, rng: Rng): Reply {
  const { playbook } = level;
  const required = requiredPrompt(decision);
  const mind = mindOf(decision, required.kind, level, rng);
  const reply = ({ id, form }: Prompt, wish: Wish): Reply => {
    const answer = answerTo(form, wish);
    const orders = orderChanges(mind, decision.triggers, playbook.orders, answer);
    return { prompt: id, answer, ...(orders && { orders }) };
  };
  for (const prompt of decision.prompts) {
    const wish = !prompt.required && playbook.actions[prompt.kind]?.(mind, prompt.form);
    if (wish) return reply(prompt, wish);
  }
  const line = linesOf(required.form).find(({ id }) => playbook.lines[id]?.(mind));
  if (line) return reply(required, { action: line.id });
  const policy = playbook.prompts[required.kind];
  if (!policy) throw new Error(`There is no policy for ${required.kind}.`);
  return reply(required, policy(mind, required.form));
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
  return replyAt(options.style ? { ...own, style: { ...own.style, ...options.style } } : own, decision, rng);
}
