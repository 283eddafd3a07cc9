import type { RoomCode } from '@sietch/contracts';
import { LOG_NAMES, type LogName } from './room-store';

/** Part of the saved format: another count would look for every room in the wrong place. */
export const PARTITIONS = 16;

export const SECRET_KEY = 'sietch:secret';
export const JOURNAL_KEY = 'sietch:journal';

function partitionOf(code: RoomCode): number {
  return Buffer.from(code).reduce((hash, byte) => (hash * 31 + byte) % 65_521, 0) % PARTITIONS;
}

// The braces are a hash tag, which keeps all that one script touches on one node of a cluster.
const prefix = (partition: number): string => `sietch:{${partition}}`;

export function dueKey(partition: number): string {
  return `${prefix(partition)}:due`;
}

export function directoryKey(partition: number): string {
  return `${prefix(partition)}:rooms`;
}

export function listedKey(partition: number): string {
  return `${prefix(partition)}:listed`;
}

type KeyName = 'record' | 'archive' | 'receipts' | 'due' | 'directory' | 'listed' | LogName;

export function keysOf(code: RoomCode): Record<KeyName, string> {
  const partition = partitionOf(code);
  const record = `${prefix(partition)}:room:${code}`;
  return {
    record,
    due: dueKey(partition),
    directory: directoryKey(partition),
    listed: listedKey(partition),
    archive: `${record}:archive`,
    receipts: `${record}:receipts`,
    commands: `${record}:commands`,
    events: `${record}:events`,
    secrets: `${record}:secrets`,
    chat: `${record}:chat`,
  };
}

/** What a room holds besides its record, in the order that the scripts take. */
export function contentKeys(code: RoomCode): string[] {
  const keys = keysOf(code);
  return [keys.archive, keys.receipts, ...LOG_NAMES.map((name) => keys[name])];
}
