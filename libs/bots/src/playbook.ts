import type { Answer, Order, Prompt } from '@sietch/contracts';
import type { Mind } from './mind';
import { answerTo, linesOf, type Form, type Wish } from './wish';

/** Answers one kind of required prompt. */
export type Policy = (mind: Mind, form: Form) => Wish;

/** Takes one kind of optional prompt, or with null lets it be. Once taken, it must soon have no reason to be again. */
export type ActionPolicy = (mind: Mind, form: Form) => Wish | null;

export type Play = Extract<Order, { do: 'play' }>;

/** Plays to leave standing until the seat is next asked, by trigger. `answer` is the one that they go out with. */
export type Plays = Record<string, Play | false>;
export type OrderPolicy = (mind: Mind, answer: Answer) => Plays | false;

/** The policies for one phase, card or faction. */
export interface Chapter {
  prompts?: Record<string, Policy>;
  actions?: Record<string, ActionPolicy>;
  /** Lines that ask nothing more, in any required menu, by id: whether to take one ahead of the menu's own policy. */
  lines?: Record<string, (mind: Mind) => boolean>;
  orders?: OrderPolicy[];
}

export type Playbook = Required<Chapter>;

/** A later chapter's policy for a kind of prompt or a trigger replaces an earlier one's. */
export function playbookOf(chapters: readonly Chapter[]): Playbook {
  return {
    prompts: Object.assign({}, ...chapters.map(({ prompts }) => prompts)),
    actions: Object.assign({}, ...chapters.map(({ actions }) => actions)),
    lines: Object.assign({}, ...chapters.map(({ lines }) => lines)),
    orders: chapters.flatMap(({ orders = [] }) => orders),
  };
}

/** A playbook's answer to a required prompt. */
export function usualAnswer({ lines, prompts }: Playbook, mind: Mind, { kind, form }: Prompt): Answer {
  const line = linesOf(form).find(({ id }) => lines[id]?.(mind));
  if (line) return answerTo(form, { action: line.id });
  const policy = prompts[kind];
  if (!policy) throw new Error(`There is no policy for ${kind}.`);
  return answerTo(form, policy(mind, form));
}
