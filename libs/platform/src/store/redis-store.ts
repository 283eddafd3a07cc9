import { Refusal, type RoomCode } from '@sietch/contracts';
import { Redis } from 'ioredis';
import { unreachable } from '../errors';
import type { Log } from '../log';
import { dueKey, keysOf, PARTITIONS, SECRET_KEY } from './redis-keys';
import { SCRIPTS } from './redis-scripts';
import {
  type Commit,
  IDLE_ROOM_MS,
  type Loaded,
  LOG_NAMES,
  type LogName,
  RoomStore,
  type Schedule,
} from './room-store';

function dueArgument(due: number | null | undefined): number | string {
  return due === undefined ? 'keep' : (due ?? 'clear');
}

export class RedisStore extends RoomStore {
  private constructor(
    private readonly redis: Redis,
    private readonly log: Log,
    private readonly idleMs: number,
  ) {
    super();
  }

  static async open(url: string, log: Log, idleMs = IDLE_ROOM_MS): Promise<RedisStore> {
    const redis = new Redis(url, {
      scripts: SCRIPTS,
      lazyConnect: true,
      // In an outage, callers are told at once, and resend.
      enableOfflineQueue: false,
      maxRetriesPerRequest: 1,
      connectTimeout: 5000,
      commandTimeout: 4000,
      retryStrategy: () => 250,
    });
    let cause: Error | undefined;
    redis.on('error', (error) => (cause = error));
    try {
      await redis.connect();
    } catch (error) {
      redis.disconnect();
      throw unreachable('Redis', url, cause ?? error);
    }
    const reportOutage = (): void => {
      log.warn('Lost Redis; reconnecting');
      redis.once('ready', () => {
        log.info('Redis is back');
        redis.once('reconnecting', reportOutage);
      });
    };
    redis.once('reconnecting', reportOutage);
    return new RedisStore(redis, log, idleMs);
  }

  async load(code: RoomCode, receiptId = ''): Promise<Loaded> {
    const keys = keysOf(code);
    const [fields, receipt] = await this.reach(this.redis.loadRoom(keys.record, keys.receipts, receiptId));
    const [version, format, table, game = null, faults] = fields;
    if (!table) return { record: null, receipt: null };
    return {
      record: { version: Number(version), format: Number(format), table, game, faults: Number(faults) },
      receipt,
    };
  }

  async commit(code: RoomCode, { version, format, table, game, logs, receipt, due }: Commit): Promise<boolean> {
    const keys = keysOf(code);
    const entries = LOG_NAMES.map((name) => logs?.[name] ?? []);
    const committed = this.redis.commitRoom(
      ...[keys.record, keys.due, keys.receipts, ...LOG_NAMES.map((name) => keys[name])],
      ...[code, version, dueArgument(due), this.idleMs, format, table ?? '', game ?? ''],
      ...[receipt?.id ?? '', receipt?.text ?? ''],
      ...entries.flatMap((added) => [added.length, ...added]),
    );
    return (await this.reach(committed)) === 1;
  }

  async readLog(code: RoomCode, name: LogName, from: number, count?: number): Promise<string[]> {
    if (count === 0) return [];
    return this.reach(this.redis.lrange(keysOf(code)[name], from, count === undefined ? -1 : from + count - 1));
  }

  async schedule(code: RoomCode, { version, due, faults }: Schedule): Promise<void> {
    const keys = keysOf(code);
    await this.reach(this.redis.scheduleRoom(keys.record, keys.due, code, version, dueArgument(due), faults));
  }

  async claimDue(now: number, leaseEnd: number): Promise<RoomCode[]> {
    const claims = Array.from({ length: PARTITIONS }, (_, n) => this.redis.claimRooms(dueKey(n), now, leaseEnd));
    return (await this.reach(Promise.all(claims))).flat();
  }

  async secret(candidate: string): Promise<string> {
    const [, kept] = await this.reach(
      Promise.all([this.redis.setnx(SECRET_KEY, candidate), this.redis.get(SECRET_KEY)]),
    );
    return kept ?? candidate;
  }

  async ping(): Promise<void> {
    await this.reach(this.redis.ping());
  }

  async close(): Promise<void> {
    await this.redis.quit().catch(() => this.redis.disconnect());
  }

  private async reach<Reply>(call: Promise<Reply>): Promise<Reply> {
    try {
      return await call;
    } catch (error) {
      // Only the message: the error itself carries the command's arguments, and so a whole game.
      this.log[this.redis.status === 'ready' ? 'warn' : 'debug']({ reason: String(error) }, 'A call to Redis failed');
      throw new Refusal('unavailable', 'The server cannot reach its store. Try again in a moment.');
    }
  }
}
