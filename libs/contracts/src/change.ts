import type { LogEntry } from './game/events';
import type { PatchOperation } from './live';
import type { RoomCode } from './room-code';
import type { ViewerId } from './subjects';
import type { ChatLine } from './talk';

/** What one commit changed: the public part once, and a part for each viewer whose snapshot or log is now newer. */
export interface Change {
  patch: PatchOperation[];
  entries: LogEntry[];
  viewers: Record<ViewerId, ViewerChange>;
}

export interface ViewerChange {
  /** The version that it changes. */
  from: number;
  patch?: PatchOperation[];
  /** The lines that only some are told, each with its place among this viewer's new ones. */
  secrets?: { place: number; entry: LogEntry }[];
  /** How long its log was. */
  logLength?: number;
  chat?: ChatLine[];
  /** The seat has lost a token, so this is sent to nobody: each follower must earn a new snapshot. */
  recheck?: true;
}

/** A change on the bus. */
export interface Announcement extends Change {
  /** The record's version, which no player may see. Null if the table changed, so that who may watch is checked anew. */
  commit: number | null;
}

export function changeSubject(code: RoomCode): string {
  return `room.${code}`;
}
