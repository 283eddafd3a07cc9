import { z } from 'zod';
import { Prompt } from './game/forms';
import { Count, FactionId, Phase } from './game/ids';
import { Trigger } from './game/orders';
import { Rules } from './game/rules';
import { View } from './game/state';
import { UndoOffer } from './undo';

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;

export const BotLevel = z.enum(['easy', 'medium', 'hard', 'brutal']);
export type BotLevel = z.infer<typeof BotLevel>;

/** The levels that exist, weakest first. The lobby, the API and the command line offer exactly these. */
export const READY_BOT_LEVELS = ['easy', 'medium', 'hard', 'brutal'] as const satisfies readonly BotLevel[];
export type ReadyBotLevel = (typeof READY_BOT_LEVELS)[number];

export const SeatId = z.string();
export type SeatId = string;

/** Somebody has asked whether a seat's person is still there, and has had no answer. */
export const SeatCall = z.object({ by: SeatId, at: z.iso.datetime(), turn: Count, phase: Phase });
export type SeatCall = z.infer<typeof SeatCall>;

export const Seat = z
  .object({
    id: SeatId,
    name: z.string(),
    /** Null until chosen, or dealt at the start. */
    faction: FactionId.nullable(),
    /** Null while a person plays the seat. */
    bot: BotLevel.nullable(),
    host: z.boolean(),
    ready: z.boolean(),
    /** The bot only stands in for the seat's person. */
    away: z.literal(true).optional(),
    call: SeatCall.optional(),
    /** Until then, a newcomer's pass takes this seat. */
    offeredUntil: z.iso.datetime().optional(),
  })
  .meta({ id: 'Seat' });
export type Seat = z.infer<typeof Seat>;

export const Room = z
  .object({
    code: z.string(),
    status: z.enum(['lobby', 'playing', 'finished']),
    /** The operator has stopped its commands, bots and clocks. */
    paused: z.boolean(),
    rules: Rules,
    botDelayMs: Count,
    reactMs: Count,
    /** How long a person has for each question before a bot answers it; 0 for no clock. */
    clockMs: Count,
    undo: UndoOffer.optional(),
    seats: z.array(Seat),
    /** Its lobby is in the public list. */
    listed: z.literal(true).optional(),
  })
  .meta({ id: 'Room' });
export type Room = z.infer<typeof Room>;

/** Where a game stands, for lists of rooms. */
export const GameSummary = z.object({
  turn: Count,
  phase: Phase,
  factions: z.record(SeatId, FactionId),
  waitingFor: z.array(FactionId),
  winners: z.array(FactionId),
});
export type GameSummary = z.infer<typeof GameSummary>;

/** What the room keeps for one viewer alone, in a lobby and beside a game. */
export const Own = z.object({
  /** How many lines of chat this viewer may read. */
  chatLines: Count,
  notes: z.string(),
  /** The ids of the seat's devices, once it has had a second. */
  devices: z.array(Count).optional(),
});
export type Own = z.infer<typeof Own>;

export const Snapshot = z
  .object({
    /** The caller's own: it grows whenever its snapshot changes. */
    version: Count,
    you: SeatId.nullable(),
    room: Room,
    own: Own,
    game: View.nullable(),
    prompts: z.array(Prompt),
    /** What the caller can leave standing orders for; empty in a lobby and for a spectator. */
    triggers: z.array(Trigger),
  })
  .meta({ id: 'Snapshot' });
export type Snapshot = z.infer<typeof Snapshot>;
