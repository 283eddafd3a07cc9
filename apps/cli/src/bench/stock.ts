import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, type RoomCode } from '@sietch/contracts';
import { createLog, RedisStore } from '@sietch/platform';
import { Redis } from 'ioredis';
import { inBatches } from './load';

const anyCode = (): RoomCode =>
  Array.from({ length: ROOM_CODE_LENGTH }, () => ROOM_CODE_ALPHABET[randomInt(ROOM_CODE_ALPHABET.length)]).join('');

/** The benchmark's own hand in Redis. */
export class Stock {
  private constructor(
    private readonly store: RedisStore,
    private readonly redis: Redis,
  ) {}

  static async open(url: string): Promise<Stock> {
    // A call that fails says so itself. Without a listener, ioredis prints the loss of a server that was told to stop.
    const redis = new Redis(url).on('error', () => undefined);
    return new Stock(await RedisStore.open({ url }, createLog('silent')), redis);
  }

  async recordBytes(code: RoomCode): Promise<number> {
    const { record } = await this.store.load(code);
    return Buffer.byteLength(`${record?.table}${record?.game}`);
  }

  /** Copies a room's record until the store holds so many rooms. */
  async fillTo(rooms: number, model: RoomCode): Promise<void> {
    const { record } = await this.store.load(model);
    if (!record?.game) throw new Error(`Room ${model} has no game to copy.`);
    const copy = { version: 0, format: record.format, table: record.table, game: record.game };
    await inBatches(rooms - (await this.store.directory()).length, () => this.store.commit(anyCode(), copy));
  }

  async cpuSeconds(): Promise<number> {
    const times = (await this.redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm);
    return [...times].reduce((total, [, seconds]) => total + Number(seconds), 0);
  }

  /** What all of a room's keys take, once no engine has anything more to do for it. */
  async memoryOf(code: RoomCode): Promise<number> {
    while ((await this.store.directory()).some((room) => room.code === code && room.due !== null)) await sleep(500);
    const keys = await this.redis.keys(`sietch:*:room:${code}*`);
    const sizes = await Promise.all(keys.map((key) => this.redis.memory('USAGE', key, 'SAMPLES', 0)));
    return sizes.reduce<number>((total, bytes) => total + Number(bytes), 0);
  }

  async close(): Promise<void> {
    await Promise.all([this.store.close(), this.redis.quit()]);
  }
}
