import type { Command, Match } from '@sietch/engine';
import { apply, type Game, newGame, setOrders } from '@sietch/rules';
import { createClient } from 'redis';

/** Reads Redis with a client of its own, so that the code under test does not vouch for itself. */
export async function inspect(url: string) {
  const redis = createClient({ url });
  // Tests kill Redis on purpose; the client reconnects by itself.
  redis.on('error', () => undefined);
  await redis.connect();
  const keyOf = async (code: string, suffix = '') => (await redis.keys(`sietch:*:room:${code}${suffix}`))[0];

  return {
    redis,
    keyOf,
    async commands(code: string): Promise<Command[]> {
      return (await redis.lRange(await keyOf(code, ':commands'), 0, -1)).map((line) => JSON.parse(line));
    },
    async match(code: string): Promise<Match> {
      return JSON.parse((await redis.hGet(await keyOf(code), 'game')) ?? 'null');
    },
    /** Null when the room is not due at all. */
    async due(code: string): Promise<number | null> {
      return redis.zScore((await keyOf(code)).replace(/room:.*/, 'due'), code);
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

/** The game that a room's log of commands leads to. */
export function replay([first, ...rest]: Command[]): Game {
  if (!('setup' in first)) throw new Error('The log does not begin with a set-up');
  const { game } = newGame(first.setup);
  for (const command of rest) {
    if ('reply' in command) apply(game, command.faction, command.reply);
    else if ('orders' in command) setOrders(game, command.faction, command.orders);
    else throw new Error('The log has a second set-up');
  }
  return JSON.parse(JSON.stringify(game));
}
