import { Refusal, type RoomCode } from '@sietch/contracts';
import type { Log } from '../log';
import { METRICS } from '../watch/metrics';
import { joined, packed, unpacked } from './redis-archive';
import { type Connection, connectToRedis, type RedisAddress } from './redis-connection';
import {
  contentKeys,
  directoryKey,
  dueKey,
  JOURNAL_KEY,
  keysOf,
  listedKey,
  PARTITIONS,
  SECRET_KEY,
} from './redis-keys';
import {
  type Commit,
  type Cover,
  IDLE_ROOM_MS,
  JOURNAL_LENGTH,
  LISTED_MS,
  type Listing,
  type Loaded,
  LOG_NAMES,
  type LogName,
  type RoomDump,
  type RoomRecord,
  RoomStore,
  type Schedule,
} from './room-store';

const ARCHIVED = ['receipts', ...LOG_NAMES] as const;
const EACH_PARTITION = Array.from({ length: PARTITIONS }, (_, partition) => partition);

function dueArgument(due: number | null | undefined): number | string {
  return due === undefined ? 'keep' : (due ?? 'clear');
}

function recordOf([version, format, table, game = null, faults, summary = null]: (string | null)[]): RoomRecord | null {
  return table
    ? { version: Number(version), format: Number(format), table, game, faults: Number(faults), summary }
    : null;
}

/** Redis lists a hash, or members with their scores, in one flat array. */
function pairsIn(flat: (string | Buffer)[]): [string, string][] {
  return Array.from({ length: flat.length / 2 }, (_, n) => [String(flat[2 * n]), String(flat[2 * n + 1])]);
}

export class RedisStore extends RoomStore {
  private constructor(
    private readonly redis: Connection,
    private readonly log: Log,
    private readonly idleMs: number,
  ) {
    super();
  }

  static async open(address: RedisAddress, log: Log, idleMs = IDLE_ROOM_MS): Promise<RedisStore> {
    return new RedisStore(await connectToRedis(address, log), log, idleMs);
  }

  async load(code: RoomCode, receiptId = ''): Promise<Loaded> {
    const keys = keysOf(code);
    const [fields, receipt, isPacked] = await this.reach(
      this.redis.loadRoom(keys.record, keys.archive, keys.receipts, receiptId),
    );
    const record = recordOf(fields);
    if (!record) return { record, receipt: null };
    if (receipt !== null || !receiptId || !isPacked) return { record, receipt };
    // An archive never loses a receipt, so this need not be of the same moment.
    const field = await this.reach(this.redis.hgetBuffer(keys.archive, 'receipts'));
    return {
      record,
      receipt: new Map(Object.entries(await unpacked<RoomDump['receipts']>(field, {}))).get(receiptId) ?? null,
    };
  }

  async commit(code: RoomCode, commit: Commit): Promise<boolean> {
    const { version, format, table = '', game = '', summary = '', logs, due, listed = 'keep' } = commit;
    const keys = keysOf(code);
    const receipts = Object.entries(commit.receipts ?? {});
    const entries = LOG_NAMES.map((name) => logs?.[name] ?? []);
    const committed = this.redis.commitRoom(
      [keys.record, keys.due, keys.directory, keys.listed, ...contentKeys(code)],
      [code, version, dueArgument(due), Date.now(), this.idleMs, format, table, game, summary, String(listed)],
      [receipts.length, ...receipts.flat()],
      entries.flatMap((added) => [added.length, ...added]),
    );
    return (await this.reach(committed)) === 1;
  }

  async readLog(code: RoomCode, name: LogName, from: number, count = Infinity): Promise<string[]> {
    if (count === 0) return [];
    const keys = keysOf(code);
    const last = count === Infinity ? -1 : from + count - 1;
    const [field, lines] = await this.reach(this.redis.readLogBuffer(keys.archive, keys[name], name, from, last));
    return field ? (await joined(field, lines)).slice(from, from + count) : lines.map(String);
  }

  async dump(code: RoomCode): Promise<RoomDump | null> {
    const [fields, [receipts = null, ...archived], newer = [], ...later] = await this.reach(
      this.redis.dumpRoomBuffer(keysOf(code).record, contentKeys(code), [...ARCHIVED]),
    );
    const record = recordOf(fields.map((field) => field && String(field)));
    if (!record) return null;
    const logs = LOG_NAMES.map(async (name, n) => [name, await joined(archived[n] ?? null, later[n] ?? [])]);
    return {
      record,
      logs: Object.fromEntries(await Promise.all(logs)),
      receipts: { ...(await unpacked(receipts, {})), ...Object.fromEntries(pairsIn(newer)) },
    };
  }

  async pack(code: RoomCode): Promise<void> {
    const room = await this.dump(code);
    if (!room) return;
    const parts = { ...room.logs, receipts: room.receipts };
    const fields = await Promise.all(ARCHIVED.map(async (name) => [name, await packed(parts[name])]));
    await this.reach(
      this.redis.packRoom(keysOf(code).record, contentKeys(code), code, room.record.version, ...fields.flat()),
    );
  }

  async directory(): Promise<Listing[]> {
    const scores = async (key: string, min: number | string): Promise<[string, string][]> =>
      pairsIn(await this.reach(this.redis.zrangebyscore(key, min, '+inf', 'WITHSCORES')));
    const partitions = EACH_PARTITION.map(async (partition) => {
      const [rooms, due] = await Promise.all([
        scores(directoryKey(partition), Date.now() - this.idleMs),
        scores(dueKey(partition), '-inf').then((pairs) => new Map(pairs)),
      ]);
      return rooms.map(([code, at]) => ({
        code,
        changedAt: Number(at),
        due: due.has(code) ? Number(due.get(code)) : null,
      }));
    });
    return (await Promise.all(partitions)).flat();
  }

  async listed(count: number): Promise<RoomCode[]> {
    const since = Date.now() - LISTED_MS;
    const partitions = EACH_PARTITION.map((partition) =>
      this.reach(this.redis.zrevrangebyscore(listedKey(partition), '+inf', since, 'WITHSCORES', 'LIMIT', 0, count)),
    );
    const latest = (await Promise.all(partitions)).flatMap(pairsIn).sort(([, a], [, b]) => Number(b) - Number(a));
    return latest.slice(0, count).map(([code]) => code);
  }

  async cover(code: RoomCode): Promise<Cover | null> {
    const [version, format, table, faults, summary = null] = await this.reach(
      this.redis.hmget(keysOf(code).record, 'version', 'format', 'table', 'faults', 'summary'),
    );
    return table ? { version: Number(version), format: Number(format), table, faults: Number(faults), summary } : null;
  }

  async schedule(code: RoomCode, { version, due, faults }: Schedule): Promise<void> {
    const keys = keysOf(code);
    await this.reach(this.redis.scheduleRoom(keys.record, keys.due, code, version, dueArgument(due), faults));
  }

  async claimDue(now: number, leaseEnd: number): Promise<RoomCode[]> {
    // A cluster's node that is down must not hold up the rooms on the others.
    const claims = await Promise.allSettled(
      EACH_PARTITION.map((partition) => this.reach(this.redis.claimRooms(dueKey(partition), now, leaseEnd))),
    );
    return claims.flatMap((claim) => (claim.status === 'fulfilled' ? claim.value : []));
  }

  async addToJournal(entry: string): Promise<void> {
    await this.reach(
      Promise.all([this.redis.lpush(JOURNAL_KEY, entry), this.redis.ltrim(JOURNAL_KEY, 0, JOURNAL_LENGTH - 1)]),
    );
  }

  async readJournal(count: number): Promise<string[]> {
    return count === 0 ? [] : this.reach(this.redis.lrange(JOURNAL_KEY, 0, count - 1));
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
    const measure = METRICS.store.startTimer();
    try {
      const reply = await call;
      measure({ outcome: 'ok' });
      return reply;
    } catch (error) {
      measure({ outcome: 'failed' });
      // Only the message: the error itself carries the command's arguments, and so a whole game.
      this.log[this.redis.status === 'ready' ? 'warn' : 'debug']({ reason: String(error) }, 'A call to Redis failed');
      throw new Refusal('unavailable', 'The server cannot reach its store. Try again in a moment.');
    }
  }
}
