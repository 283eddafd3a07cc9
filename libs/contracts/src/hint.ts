import { z } from 'zod';
import { Answer } from './game/forms';

export const HintBody = z.object({ prompt: z.string().max(64) });
export type HintBody = z.infer<typeof HintBody>;

/** What a bot would answer in your place. Null if it would leave an optional prompt alone. */
export const Hint = z
  .object({
    answer: Answer.nullable(),
    /** What speaks for the answer, in words. */
    reason: z.string().optional(),
  })
  .meta({ id: 'Hint' });
export type Hint = z.infer<typeof Hint>;
