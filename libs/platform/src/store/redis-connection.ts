import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { unreachable } from '../errors';
import type { Log } from '../log';
import { SCRIPTS } from './redis-scripts';

export type Connection = Redis | Cluster;

export interface RedisAddress {
  /** For a cluster, any of its nodes, with commas. The first gives the password and whether there is TLS. */
  url: string;
  cluster?: boolean;
}

const RETRY_MS = 250;

// In an outage, callers are told at once, and resend.
const SHARED = { scripts: SCRIPTS, lazyConnect: true, enableOfflineQueue: false };
const EACH_NODE: RedisOptions = { maxRetriesPerRequest: 1, connectTimeout: 5000, commandTimeout: 4000 };

/** A link that is cut without a word is otherwise trusted for as long as TCP retries. */
const SILENT_MS = 8000;

function toCluster(urls: string): Cluster {
  const nodes = urls.split(',').map((url) => new URL(url));
  const { username = '', password = '', protocol } = nodes[0] ?? {};
  const redisOptions: RedisOptions = {
    ...EACH_NODE,
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    ...(protocol === 'rediss:' && { tls: {} }),
  };
  const seeds = nodes.map(({ hostname, port }) => ({ host: hostname, port: Number(port || 6379) }));
  return new Cluster(seeds, { ...SHARED, clusterRetryStrategy: () => RETRY_MS, redisOptions });
}

function reportOutages(redis: Connection, log: Log): void {
  redis.once('reconnecting', () => {
    log.warn('Lost Redis; reconnecting');
    redis.once('ready', () => {
      log.info('Redis is back');
      reportOutages(redis, log);
    });
  });
}

export async function connectToRedis({ url, cluster }: RedisAddress, log: Log): Promise<Connection> {
  const redis: Connection = cluster
    ? toCluster(url)
    : new Redis(url, { ...SHARED, ...EACH_NODE, socketTimeout: SILENT_MS, retryStrategy: () => RETRY_MS });
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw unreachable(cluster ? 'the Redis Cluster' : 'Redis', url.split(',')[0] ?? url, cause ?? error);
  }
  reportOutages(redis, log);
  return redis;
}
