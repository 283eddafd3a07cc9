import { z } from 'zod';
import { Answer, Prompt } from './forms';
import { FactionId } from './ids';
import { Memory } from './memory';
import { OrderChanges, Trigger } from './orders';
import { PrivateState, PublicState } from './state';

/** One entry of the agenda. Steps hold no secrets. */
export const Step = z.object({
  kind: z.string(),
  args: z.unknown().optional(),
  /** Who has already answered a step that asks several seats. */
  answered: z.array(FactionId).optional(),
});
export type Step = z.infer<typeof Step>;

/** All that a bot is told: one seat's view and memory, and the public agenda, whose last step is the one that asks. */
export const Decision = z.object({
  public: PublicState,
  private: PrivateState,
  prompts: z.array(Prompt),
  triggers: z.array(Trigger),
  steps: z.array(Step),
  memory: Memory.optional(),
});
export type Decision = z.infer<typeof Decision>;

/** An answer to one prompt, with any changes to the seat's standing orders. */
export const Reply = z.object({ prompt: z.string(), answer: Answer, orders: OrderChanges.optional() });
export type Reply = z.infer<typeof Reply>;
