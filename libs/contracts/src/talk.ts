import { z } from 'zod';
import { Count } from './game/ids';
import { SeatId } from './room';
import type { RoomCode } from './room-code';

export const MAX_CHAT_LENGTH = 500;
export const MAX_NOTES_LENGTH = 4000;

const hasNoControls = (text: string): boolean => !/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(text);

export const SayBody = z.object({
  text: z
    .string()
    .trim()
    .min(1, 'A line needs at least one character')
    .max(MAX_CHAT_LENGTH, `A line has at most ${MAX_CHAT_LENGTH} characters`)
    .refine(hasNoControls, 'A line is text, without control characters'),
  /** The one seat to whisper to. Without it, the table and its spectators read the line. */
  to: SeatId.nullish(),
});
export type SayBody = z.infer<typeof SayBody>;

export const NotesBody = z.object({
  text: z.string().max(MAX_NOTES_LENGTH, `Notes have at most ${MAX_NOTES_LENGTH} characters`),
});
export type NotesBody = z.infer<typeof NotesBody>;

export const ChatLine = z
  .object({
    /** Its place among the lines that this viewer may read, from 1. */
    n: Count,
    at: z.iso.datetime(),
    from: SeatId,
    /** The speaker's name at the time, which outlasts a change of seats. */
    name: z.string(),
    /** Null unless it is a whisper. */
    to: SeatId.nullable(),
    text: z.string(),
  })
  .meta({ id: 'ChatLine' });
export type ChatLine = z.infer<typeof ChatLine>;

/** `next` is the `after` of the following page. */
export const ChatPage = z.object({ lines: z.array(ChatLine), next: Count }).meta({ id: 'ChatPage' });
export type ChatPage = z.infer<typeof ChatPage>;

/** The seats that are connected, and how many others watch. */
export const Presence = z.object({ seats: z.array(SeatId), spectators: Count });
export type Presence = z.infer<typeof Presence>;

/** What one gateway tells the others of its own connections to a room. */
export interface PresenceReport extends Presence {
  gateway: string;
  /** It has just begun to listen, so the others report at once. */
  asks: boolean;
}

export function presenceSubject(code: RoomCode): string {
  return `presence.${code}`;
}
