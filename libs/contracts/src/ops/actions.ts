import { z } from 'zod';
import { EmptyBody } from '../bodies';
import { Count } from '../game/ids';
import { RoomCode } from '../room-code';
import { JournalEntry, OneRoom, RoomEntry, RoomPage, RoomQuery, SavedRoom, SeatHandover, Vacancy } from './shapes';

export const OPS_PREFIX = '/ops/api';

/** Streams a `BusReport` each second, one to a line. `?room=CODE` follows that room. */
export const BUS_PATH = `${OPS_PREFIX}/bus`;

interface Action<Body, Reply> {
  subject: string;
  body: z.ZodType<Body>;
  request: z.ZodType<{ by: string; key: string; body: Body }>;
  reply: z.ZodType<Reply>;
}

/** `key` is the hash of the request's `Idempotency-Key`. */
function action<Body, Reply>(name: string, body: z.ZodType<Body>, reply: z.ZodType<Reply>): Action<Body, Reply> {
  return { subject: `rooms.admin.${name}`, body, request: z.object({ by: z.string(), key: z.string(), body }), reply };
}

/** One of many rooms of a backup, which the journal records once for them all. */
const inBulk = { bulk: z.boolean().optional() };

/** What an operator may do. Each is `POST /ops/api/NAME`, which the gateway passes on to the rooms service. */
export const ADMIN = {
  list: action('list', RoomQuery, RoomPage),
  pause: action('pause', OneRoom, RoomEntry),
  resume: action('resume', OneRoom, RoomEntry),
  close: action('close', OneRoom, RoomEntry),
  seat: action('seat', SeatHandover, RoomEntry),
  export: action('export', OneRoom.extend(inBulk), SavedRoom.nullable()),
  /** Every code, in order, a page at a time. */
  backup: action('backup', z.object({ after: RoomCode.optional() }), z.object({ codes: z.array(RoomCode) })),
  /** Refuses what `import` would, and writes nothing. */
  check: action('check', SavedRoom, Vacancy),
  import: action('import', SavedRoom.extend(inBulk), Vacancy),
  /** Records that so many rooms are about to be imported. */
  restore: action('restore', z.object({ rooms: Count }), EmptyBody),
  journal: action(
    'journal',
    z.object({ count: z.int().min(1).max(1000).optional() }),
    z.object({ entries: z.array(JournalEntry) }),
  ),
};

export type AdminAction = keyof typeof ADMIN;
export type AdminBody<Name extends AdminAction> = z.infer<(typeof ADMIN)[Name]['body']>;
export type AdminReply<Name extends AdminAction> = z.infer<(typeof ADMIN)[Name]['reply']>;
