import { type Command, replay as replayed } from '@sietch/engine';
import { StoreReader } from '../../apps/cli/src/chaos/reader';

/** Reads Redis with a client of its own, so that the code under test does not vouch for itself. */
export async function inspect(url: string) {
  const reader = await StoreReader.open(url);
  const { redis } = reader;

  return {
    redis,
    keyOf: (code: string) => reader.keyOf(code),
    commands: async (code: string) => (await reader.read(code)).commands,
    match: async (code: string) => (await reader.read(code)).match,
    /** Null when the room is not due at all. */
    async due(code: string): Promise<number | null> {
      return redis.zScore((await reader.keyOf(code)).replace(/room:.*/, 'due'), code);
    },
    /** Every key and value, as one text. */
    async everything(): Promise<string> {
      const read = async (key: string) => {
        const type = await redis.type(key);
        if (type === 'hash') return redis.hGetAll(key);
        if (type === 'list') return redis.lRange(key, 0, -1);
        return type === 'zset' ? redis.zRange(key, 0, -1) : redis.get(key);
      };
      return JSON.stringify(await Promise.all((await redis.keys('*')).map(async (key) => [key, await read(key)])));
    },
  };
}
export type Inspector = Awaited<ReturnType<typeof inspect>>;

/** The game that a room's log of commands leads to, as it would be saved. */
export const replay = (commands: Command[]) => JSON.parse(JSON.stringify(replayed(commands)));
