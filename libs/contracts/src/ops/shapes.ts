import { z } from 'zod';
import { Count } from '../game/ids';
import { Rules } from '../game/rules';
import { GameSummary, READY_BOT_LEVELS, Seat, SeatId } from '../room';
import { RoomCode } from '../room-code';
import { Pulse, Trace } from '../traces';

export const RoomState = z.enum(['lobby', 'playing', 'finished', 'paused', 'closed', 'stalled', 'parked']);
export type RoomState = z.infer<typeof RoomState>;

export const RoomEntry = z.object({
  code: RoomCode,
  state: RoomState,
  changedAt: Count,
  rules: Rules,
  seats: z.array(Seat),
  game: GameSummary.nullable(),
});
export type RoomEntry = z.infer<typeof RoomEntry>;

export const RoomQuery = z.object({
  /** Part of a code, or of a player's name. */
  search: z.string().max(100).optional(),
  states: z.array(RoomState).optional(),
  /** The `next` of the page before. */
  after: z.object({ changedAt: Count, code: RoomCode }).optional(),
  count: z.int().min(1).max(200).optional(),
});
export type RoomQuery = z.infer<typeof RoomQuery>;

/** The latest change first. A page may be short, or even empty, and still have a `next`. */
export const RoomPage = z.object({ rooms: z.array(RoomEntry), stored: Count, next: RoomQuery.shape.after });
export type RoomPage = z.infer<typeof RoomPage>;

export const OneRoom = z.object({ code: RoomCode });

/** With null, the seat goes back to its person. */
export const SeatHandover = OneRoom.extend({ seat: SeatId, level: z.enum(READY_BOT_LEVELS).nullable() });

/** Under the 1 MiB of a message on the bus. */
export const MAX_SAVED_ROOM_BYTES = 900_000;

/** A whole room, secrets and all. `data` is gzipped JSON in base64, and `sha256` is of that text. */
export const SavedRoom = OneRoom.extend({ sha256: z.string(), data: z.string().max(MAX_SAVED_ROOM_BYTES) });
export type SavedRoom = z.infer<typeof SavedRoom>;

/** Whether a room's code is free, holds that very room already, or holds another. */
export const Vacancy = z.object({ vacancy: z.enum(['free', 'same', 'taken']) });
export type Vacancy = z.infer<typeof Vacancy>;

export const JournalEntry = z.object({
  at: Count,
  /** The operator's address. */
  by: z.string(),
  action: z.string(),
  room: RoomCode.optional(),
  detail: z.string().optional(),
});
export type JournalEntry = z.infer<typeof JournalEntry>;

export const SubjectFigures = z.object({
  subject: z.string(),
  perSecond: z.number(),
  meanBytes: z.number(),
  p50Ms: z.number().nullable(),
  p99Ms: z.number().nullable(),
  /** By a problem's code. */
  errorsPerSecond: z.record(z.string(), z.number()),
});
export type SubjectFigures = z.infer<typeof SubjectFigures>;

/** The bus over the last few seconds. */
export const BusReport = z.object({
  at: Count,
  subjects: z.array(SubjectFigures),
  /** `cpuShare` is of one core. */
  replicas: z.array(Pulse.extend({ cpuShare: z.number().nullable() })),
  /** The latest first: all of the room that is followed, or else those that failed. */
  messages: z.array(Trace.extend({ at: Count })),
});
export type BusReport = z.infer<typeof BusReport>;
