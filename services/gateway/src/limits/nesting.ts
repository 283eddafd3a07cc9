import { Refusal } from '@sietch/contracts';

/** The deepest request of the protocol has 4 levels. */
export const MAX_NESTING = 16;

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}

export function assertShallow(json: unknown): void {
  if (isDeeper(json, MAX_NESTING))
    throw new Refusal('bad-request', `JSON may nest at most ${MAX_NESTING} levels deep.`);
}
