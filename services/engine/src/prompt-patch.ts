import type { PatchOperation, Prompt } from '@sietch/contracts';
import { hashText } from '@sietch/platform';

/** 72 bits: it only has to differ from those of the same seat's last few prompts. */
export const fingerprintOf = (prompt: Prompt): string => hashText(JSON.stringify(prompt)).slice(0, 12);

/**
 * Turns the prompts that had the fingerprints `sent` into `prompts`, which have `latest`. One that has changed is sent
 * whole, as two forms have so little in common that a diff would be the longer.
 */
export function promptPatch(sent: string[], latest: string[], prompts: Prompt[]): PatchOperation[] {
  const patch: PatchOperation[] = [];
  const waiting = [...sent];
  const drop = (count: number, place: number): void =>
    waiting.splice(0, count).forEach(() => patch.push({ op: 'remove', path: `/prompts/${place}` }));
  latest.forEach((print, place) => {
    const found = waiting.indexOf(print);
    if (found < 0) return void patch.push({ op: 'add', path: `/prompts/${place}`, value: prompts[place] });
    drop(found, place);
    waiting.shift();
  });
  drop(waiting.length, latest.length);
  return patch;
}
