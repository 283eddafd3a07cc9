import { z } from 'zod';

/** Letters and digits that are not mistaken for each other: no I, O, 0 or 1. */
export const ROOM_CODE_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
export const ROOM_CODE_LENGTH = 8;

/** A code in its one stored spelling, which is safe inside a key or a subject. */
export const RoomCode = z.string().regex(new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`));
export type RoomCode = string;

/** Reads a code as a person types it: in any letter case, with spaces and dashes. Null if no room could have it. */
export function readRoomCode(typed: string): RoomCode | null {
  return RoomCode.safeParse(typed.replace(/[\s-]/g, '').toUpperCase()).data ?? null;
}
