import type { Change, GameEvent, PatchOperation, Update, ViewerChange } from '@sietch/contracts';
import { compare } from 'fast-json-patch';

/** The operations that turn `before` into `after`, for the part of a snapshot at `path`. */
export function diffAt(path: string, before: object, after: object): PatchOperation[] {
  // `compare` emits only add, replace and remove.
  return (compare(before, after) as PatchOperation[]).map((step) => ({ ...step, path: path + step.path }));
}

/** What one viewer is sent: the public change, and its own part. */
export function updateOf(change: Change, own: ViewerChange): Update {
  const { from, patch = [], secrets = [], logLength = 0, chat } = own;
  const entries = [...change.entries];
  for (const { place, entry } of secrets) entries.splice(place, 0, entry);
  const events = entries.map((entry, index): GameEvent => ({ ...entry, n: logLength + index + 1 }));
  const version = from + 1;
  const counted: PatchOperation = { op: 'replace', path: '/version', value: version };
  return { type: 'update', from, version, patch: [...change.patch, ...patch, counted], events, ...(chat && { chat }) };
}
