import type { Answer, Prompt } from '@sietch/contracts';
import type { Mind } from '../mind';

/**
 * What speaks for an answer, in a sentence or two. It states facts of the seat's view and of the rules, never a
 * policy's workings, so it stays true however the policies are tuned.
 */
export type Reason = (mind: Mind, answer: Answer, prompt: Prompt) => string | false | undefined;

/** By the kind of prompt. */
export type Reasons = Record<string, Reason>;

export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

export const byAction =
  (texts: Record<string, string>): Reason =>
  (_mind, { action }) =>
    texts[String(action)];
