import { z } from 'zod';
import { Accepted, PlayerName } from './bodies';
import { Count } from './game/ids';
import { GameSummary, READY_BOT_LEVELS, Room, SeatId } from './room';

export const MAX_DEVICES = 5;
/** Passes, calls and hand-overs that one person may make in a room, since each adds to its receipts or its log. */
export const MAX_SEAT_REQUESTS = 200;
export const PASS_LIFE_MS = { device: 15 * 60_000, newcomer: 24 * 60 * 60_000 };
export const MAX_OWN_TABLES = 50;
export const MAX_OPEN_TABLES = 30;

const Secret = z.string().min(1).max(128);

/** It works once. A link carries it after `#`, which a browser sends to nobody. */
export const Pass = Accepted.extend({ pass: z.string(), expiresAt: z.iso.datetime() }).meta({ id: 'Pass' });
export type Pass = z.infer<typeof Pass>;

export const RedeemBody = z.object({
  pass: Secret,
  /** A newcomer's. A seat that only gains a device keeps its name. */
  name: PlayerName.optional(),
  /** What the seat's list of devices calls this one. */
  device: PlayerName.optional(),
});
export type RedeemBody = z.infer<typeof RedeemBody>;

export const RevokeBody = z.object({
  /** Without it, only the pass that has not been used yet is revoked. */
  device: Count.optional(),
});
export type RevokeBody = z.infer<typeof RevokeBody>;

export const DeviceList = z.object({
  devices: z.array(z.object({ id: Count, name: z.string(), since: z.iso.datetime().nullable(), current: z.boolean() })),
  /** Null unless a pass is waiting to be used. */
  passExpiresAt: z.iso.datetime().nullable(),
});
export type DeviceList = z.infer<typeof DeviceList>;

export const HandOverBody = z.object({ level: z.enum(READY_BOT_LEVELS).optional() });
export type HandOverBody = z.infer<typeof HandOverBody>;

export const TableCard = Room.pick({ code: true, status: true, paused: true, rules: true, seats: true })
  .extend({ game: GameSummary.nullable() })
  .meta({ id: 'TableCard' });
export type TableCard = z.infer<typeof TableCard>;

export const OpenTables = z.object({ tables: z.array(TableCard) });
export type OpenTables = z.infer<typeof OpenTables>;

export const OwnTablesBody = z.object({
  seats: z.array(z.object({ code: z.string().max(32), token: Secret })).max(MAX_OWN_TABLES),
});
export type OwnTablesBody = z.infer<typeof OwnTablesBody>;

export const OwnTable = TableCard.extend({ you: SeatId, yourMove: z.boolean() });
export type OwnTable = z.infer<typeof OwnTable>;

/** A room that is gone and a token that is wrong are both left out, so the answer confirms no code. */
export const OwnTables = z.object({ tables: z.array(OwnTable) });
export type OwnTables = z.infer<typeof OwnTables>;
