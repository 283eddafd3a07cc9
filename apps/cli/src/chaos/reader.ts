import { gunzipSync, gzipSync } from 'node:zlib';
import type { RoomCode } from '@sietch/contracts';
import type { Command, Match } from '@sietch/engine';
import { createClient, RESP_TYPES } from 'redis';

export interface Stored {
  match: Match | null;
  commands: Command[];
}

/** Reads Redis with a client and code of its own, so that the store does not vouch for itself. */
export class StoreReader {
  private constructor(readonly redis: ReturnType<typeof createClient>) {}

  static async open(url: string): Promise<StoreReader> {
    const redis = createClient({ url });
    // Redis is killed on purpose; the client reconnects by itself.
    redis.on('error', () => undefined);
    await redis.connect();
    return new StoreReader(redis);
  }

  async keyOf(code: RoomCode): Promise<string> {
    return (await this.redis.keys(`sietch:*:room:${code}`))[0] ?? 'none';
  }

  async read(code: RoomCode): Promise<Stored> {
    const key = await this.keyOf(code);
    // At one moment, since an engine may be packing the room.
    const [game, packed, later] = (await this.redis
      .withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer })
      .eval(
        `return { redis.call('HGET', KEYS[1], 'game'), redis.call('HGET', KEYS[2], 'commands'), redis.call('LRANGE', KEYS[3], 0, -1) }`,
        {
          keys: [key, `${key}:archive`, `${key}:commands`],
        },
      )) as unknown as [Buffer | null, Buffer | null, Buffer[]];
    const lines: string[] = [...(packed ? JSON.parse(gunzipSync(packed).toString()) : []), ...later.map(String)];
    return { match: JSON.parse(String(game)), commands: lines.map((line): Command => JSON.parse(line)) };
  }

  /** Spoils a room on purpose, to show that the checker notices. */
  async overwrite(code: RoomCode, { match, commands }: Stored): Promise<void> {
    const key = await this.keyOf(code);
    const packed = gzipSync(JSON.stringify(commands.map((command) => JSON.stringify(command))));
    await this.redis
      .multi()
      .hIncrBy(key, 'version', 1)
      .hSet(key, 'game', JSON.stringify(match))
      .hSet(`${key}:archive`, 'commands', packed)
      .del(`${key}:commands`)
      .exec();
  }
}
