import type { GameEvent, PatchOperation, Update } from '@sietch/contracts';
import { compare } from 'fast-json-patch';

/** The operations that turn `before` into `after`, for the part of a snapshot at `path`. */
export function diffAt(path: string, before: object, after: object): PatchOperation[] {
  // `compare` emits only add, replace and remove.
  return (compare(before, after) as PatchOperation[]).map((step) => ({ ...step, path: path + step.path }));
}

export function nextUpdate(from: number, patch: PatchOperation[], events: GameEvent[] = []): Update {
  const version = from + 1;
  return {
    type: 'update',
    from,
    version,
    patch: [...patch, { op: 'replace', path: '/version', value: version }],
    events,
  };
}
