import type { RoomCode } from '@sietch/contracts';

/** A room that nobody changes for this long is deleted, with its logs. */
export const IDLE_ROOM_MS = 30 * 24 * 60 * 60 * 1000;

/** A lobby that nobody changes for this long drops out of the public list. */
export const LISTED_MS = 6 * 60 * 60 * 1000;

/** How long an engine has to do a room's pending work before any other may take it over. */
export const LEASE_MS = 4000;

/** The `due` time of a room that engines have given up on. Any accepted command brings it back. */
export const PARKED = Number.MAX_SAFE_INTEGER;

/** How many of the operators' actions are kept. */
export const JOURNAL_LENGTH = 10_000;

/** `events` are told to the whole table and `secrets` to some seats. `chat` holds whispers too. */
export const LOG_NAMES = ['commands', 'events', 'secrets', 'chat'] as const;
export type LogName = (typeof LOG_NAMES)[number];

export interface RoomRecord {
  /** Counts commits. It tells of private activity, so no player ever sees it. */
  version: number;
  format: number;
  table: string;
  game: string | null;
  /** A `GameSummary`, so that rooms can be listed without reading their games. */
  summary: string | null;
  /** How often in a row the engine has failed to move this room on. A commit resets it. */
  faults: number;
}

export type Cover = Omit<RoomRecord, 'game'>;

export interface Listing {
  code: RoomCode;
  changedAt: number;
  due: number | null;
}

/** All of a room at one moment. A commit at version 0 puts it back. */
export interface RoomDump {
  record: RoomRecord;
  logs: Record<LogName, string[]>;
  receipts: Record<string, string>;
}

export interface Loaded {
  record: RoomRecord | null;
  receipt: string | null;
}

export interface Commit {
  /** The version that was loaded; 0 creates the room. */
  version: number;
  format: number;
  table?: string;
  game?: string;
  summary?: string;
  logs?: Partial<Record<LogName, string[]>>;
  /** By id. */
  receipts?: Record<string, string>;
  /** When the room next needs an engine. Null clears it, and no value leaves it alone. */
  due?: number | null;
  /** Whether the room is in the public list. No value leaves it alone. */
  listed?: boolean;
}

export interface Schedule {
  /** The version that was loaded; 0 for a room that is gone. */
  version: number;
  due: number | null;
  faults: number;
}

/** Where rooms live between messages. Each method is atomic, and refuses with `unavailable` during an outage. */
export abstract class RoomStore {
  /** The record, and the receipt that it held under `receiptId` at that same moment. */
  abstract load(code: RoomCode, receiptId?: string): Promise<Loaded>;

  /** Writes all of it durably, or, if the version has moved on, nothing and answers false. */
  abstract commit(code: RoomCode, commit: Commit): Promise<boolean>;

  /** Up to `count` entries, or all the rest, from index `from`. */
  abstract readLog(code: RoomCode, name: LogName, from: number, count?: number): Promise<string[]>;

  abstract dump(code: RoomCode): Promise<RoomDump | null>;

  /** Lets the store make a room smaller, as it is unlikely to change again. Nothing that can be read changes. */
  abstract pack(code: RoomCode): Promise<void>;

  /** Every room, in no order. It costs in proportion to their number, so only operators ask. */
  abstract directory(): Promise<Listing[]>;

  /** The public list, latest first. It has an index of its own, so its cost is not that of all rooms. */
  abstract listed(count: number): Promise<RoomCode[]>;

  abstract cover(code: RoomCode): Promise<Cover | null>;

  /** Changes when a room is due without changing the room, unless the version has moved on. */
  abstract schedule(code: RoomCode, schedule: Schedule): Promise<void>;

  /** Some of the rooms that are due at `now`. Each becomes due again at `leaseEnd`, in case the caller dies. */
  abstract claimDue(now: number, leaseEnd: number): Promise<RoomCode[]>;

  abstract addToJournal(entry: string): Promise<void>;

  /** The latest first. */
  abstract readJournal(count: number): Promise<string[]>;

  /** The server's secret: the first candidate that was ever offered. */
  abstract secret(candidate: string): Promise<string>;

  abstract ping(): Promise<void>;

  abstract close(): Promise<void>;
}
