import type { Decision, Field, Option, Prompt, Reply, Value } from '@sietch/contracts';
import { createRng, type Rng } from '../rng';
import { answerBy, randomValue } from './random-answer';

/** Options that settle a question and risk nothing, the better first. */
const SETTLING = ['call', 'pass', 'skip', 'done', 'stay', 'none', 'alone', 'take-back', 'unknown'];
const STALLING = ['back', 'hold', 'hajr'];

export function requiredPrompt({ prompts }: Decision): Prompt {
  const prompt = prompts.find(({ required }) => required);
  if (!prompt) throw new Error('This seat has no required prompt to answer.');
  return prompt;
}

function settlingOption(options: Option[], rng: Rng): Option {
  for (const id of SETTLING) {
    const option = options.find((candidate) => candidate.id === id);
    if (option) return option;
  }
  const onward = options.filter(({ id }) => !STALLING.includes(id));
  return options.find(({ id }) => id.startsWith('refuse:')) ?? rng.pick(onward.length > 0 ? onward : options);
}

function quickValue(field: Field, rng: Rng): [Value, Option[]] {
  if (field.type === 'choice') {
    const option = settlingOption(field.options, rng);
    return [option.id, [option]];
  }
  if (field.type === 'number') return [field.default ?? field.min, []];
  if (field.type === 'subset' && Array.isArray(field.default)) {
    const ids = field.default;
    return [[...ids], field.options.filter(({ id }) => ids.includes(id))];
  }
  return randomValue(field, rng);
}

/**
 * A legal answer that does little and moves the game on. Where it has to choose, the prompt's id seeds the choice, so
 * a question that a dead end brings back gets another answer.
 */
export function quickReply(decision: Decision): Reply {
  const { id, form } = requiredPrompt(decision);
  const rng = createRng(id);
  return { prompt: id, answer: answerBy(form, (field) => quickValue(field, rng)) };
}
