import type { Answer, Prompt } from '@sietch/contracts';
import type { Mind } from '../mind';
import { battles } from './battles';
import { cards } from './cards';
import { destination, places } from './places';
import type { Reasons } from './reason';
import { turn } from './turn';

const REASONS: Reasons = { ...turn, ...cards, ...places, ...battles };

/** Undefined where there is nothing both true and useful to say. */
export function reasonFor(mind: Mind, prompt: Prompt, answer: Answer): string | undefined {
  return (REASONS[prompt.kind] ?? destination)(mind, answer, prompt) || undefined;
}
