import { randomUUID } from 'node:crypto';
import type { Prompt } from '@sietch/contracts';
import { idleAnswer } from '@sietch/rules/testing';
import type { Client } from '../support/client';
import { until } from '../support/until';

/** Has every seat do as little as it can, until the first of them is asked the wanted question. */
export function idleUntil(seats: Client[], wanted: (prompt: Prompt) => boolean): Promise<Prompt> {
  return until('the wanted question', async () => {
    for (const seat of seats) {
      const prompt = (await seat.snapshot()).prompts.find(({ required }) => required);
      if (!prompt) continue;
      if (seat === seats[0] && wanted(prompt)) return prompt;
      await seat.post('command', { id: randomUUID(), prompt: prompt.id, answer: idleAnswer(prompt.form) });
    }
  });
}
