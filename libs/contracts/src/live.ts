import { z } from 'zod';
import { CommandBody } from './bodies';
import { GameEvent } from './game/events';
import { Count } from './game/ids';
import { Problem } from './problem';
import { Snapshot } from './room';
import { ChatLine, Presence } from './talk';

/** The operations of RFC 6902 that the server uses. */
export const PatchOperation = z.discriminatedUnion('op', [
  z.object({ op: z.literal('add'), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal('replace'), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal('remove'), path: z.string() }),
]);
export type PatchOperation = z.infer<typeof PatchOperation>;

export const ClientMessage = z
  .discriminatedUnion('type', [
    // With `presence`, the server also says who is connected.
    z.object({ type: z.literal('hello'), token: z.string().nullish(), presence: z.boolean().optional() }),
    CommandBody.extend({ type: z.literal('command') }),
  ])
  .meta({ id: 'ClientMessage' });
export type ClientMessage = z.infer<typeof ClientMessage>;

/** `patch` turns the snapshot of version `from` into that of `version`, its `version` field included. */
export const Update = z.object({
  type: z.literal('update'),
  from: Count,
  version: Count,
  patch: z.array(PatchOperation),
  events: z.array(GameEvent),
  chat: z.array(ChatLine).optional(),
});
export type Update = z.infer<typeof Update>;

export const ServerMessage = z
  .discriminatedUnion('type', [
    // The first message, and again whenever updates were lost: events since the last update are then read by HTTP.
    z.object({ type: z.literal('snapshot'), snapshot: Snapshot }),
    Update,
    z.object({ type: z.literal('ack'), id: z.string(), version: Count }),
    // `id` is null when the problem is not a command's, such as a refused hello.
    z.object({ type: z.literal('error'), id: z.string().nullable(), problem: Problem }),
    Presence.extend({ type: z.literal('presence') }),
    // Browsers hide ping frames, so this is how a page can tell a quiet table from a dead connection.
    z.object({ type: z.literal('heartbeat') }),
  ])
  .meta({ id: 'ServerMessage' });
export type ServerMessage = z.infer<typeof ServerMessage>;

export const HEARTBEAT_MS = 15_000;

/** A socket that is refused closes with this plus the problem's HTTP status: 4401, 4404, 4503. */
export const CLOSE_CODE_BASE = 4000;
