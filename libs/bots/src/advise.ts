import { type Answer, type Decision, findFrame, type Hint, type Prompt } from '@sietch/contracts';
import { certain, checkAnswer, concerns } from '@sietch/rules';
import { decide } from './decide';
import { LEVELS } from './levels';
import { type Mind, mindOf } from './mind';
import { playsOf } from './orders';
import { reasonFor } from './reasons';
import { createRng } from './rng';
import { answerTo, linesOf } from './wish';

/** It advises without its search, so that a hint is quick. */
const ADVISER = 'hard';

/** A bot reacts by standing order, so its advice in a window is the play that its order would have made. */
function reaction(mind: Mind, { form }: Prompt): Answer | undefined {
  const frame = certain(findFrame(mind.table, 'window'), 'open window');
  const order = playsOf(mind, LEVELS[ADVISER].playbook.orders, {}).get(frame.trigger);
  if (!order || frame.stake < (order.atLeast ?? 0)) return undefined;
  if (!order.always && !concerns(mind.table, mind.me, frame)) return undefined;
  const play = linesOf(form).find(({ id }) => id !== 'pass' && id !== 'hold' && id === (order.card ?? id));
  return play && { react: play.id };
}

function answerFor(mind: Mind, decision: Decision, prompt: Prompt, seed: string): Answer | null {
  if (!prompt.required) {
    const wish = LEVELS[ADVISER].playbook.actions[prompt.kind]?.(mind, prompt.form);
    return wish ? answerTo(prompt.form, wish) : null;
  }
  const play = prompt.kind === 'window' ? reaction(mind, prompt) : undefined;
  return play ?? decide(ADVISER, { ...decision, prompts: [prompt] }, seed, { budget: 0 }).answer;
}

/** A legal answer to one of a person's prompts and what speaks for it, or null for an optional one that is better left. */
export function advise(decision: Decision, id: string, seed: string): Hint {
  const prompt = certain(
    decision.prompts.find((open) => open.id === id),
    `prompt called ${id}`,
  );
  const asked = decision.prompts.find(({ required }) => required) ?? prompt;
  const mind = mindOf(decision, asked.kind, LEVELS[ADVISER], createRng(seed));
  const answer = answerFor(mind, decision, prompt, seed);
  if (!answer) return { answer };
  checkAnswer(prompt.form, answer);
  return { answer, reason: reasonFor(mind, prompt, answer) };
}
