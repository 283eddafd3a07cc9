import type { CardId, Prompt } from '@sietch/contracts';
import { type Trail, trails } from '../forms/refs';

/** The prompts that offer a card, each with the way to its first option for it. */
export function usesOf(card: CardId, prompts: Prompt[]): { prompt: Prompt; trail: Trail }[] {
  return prompts.flatMap((prompt) => {
    const trail = trails(prompt.form).find(({ option }) => option.ref === `card:${card}`);
    return trail ? [{ prompt, trail }] : [];
  });
}
