import { rmSync } from 'node:fs';
import {
  createLog,
  embeddedTransport,
  LmdbStore,
  natsTransport,
  RedisStore,
  type RoomStore,
  type Transport,
} from '@sietch/platform';
import { scratchFolder, startOpenNats, startServers } from './product';
import { startRedisCluster } from './redis-cluster';

export const silence = createLog('silent');

export interface Adapters {
  transport: Transport;
  /** Each store that is opened sees the same data. */
  openStore(idleMs?: number): Promise<RoomStore>;
  stop(): Promise<void>;
}

async function embedded(): Promise<Adapters> {
  const data = scratchFolder();
  return {
    transport: embeddedTransport(),
    openStore: async (idleMs) => LmdbStore.open(data, idleMs),
    stop: async () => rmSync(data, { recursive: true }),
  };
}

async function real(): Promise<Adapters> {
  const [nats, { servers, stop }] = [await startOpenNats(), await startServers()];
  return {
    transport: natsTransport(nats.url, silence),
    openStore: (idleMs) => RedisStore.open({ url: servers.redisUrl() }, silence, idleMs),
    stop: () => nats.stop().then(stop),
  };
}

async function clustered(): Promise<Adapters> {
  const { url, stop } = await startRedisCluster();
  return {
    transport: embeddedTransport(),
    openStore: (idleMs) => RedisStore.open({ url, cluster: true }, silence, idleMs),
    stop,
  };
}

export const CLUSTERED = ['a three-node Redis Cluster', clustered] as const;

/** For `describe.each`: the two ways to run, which must keep the same promises. */
export const ADAPTER_PAIRS = [
  ['the embedded bus and LMDB', embedded],
  ['NATS and Redis', real],
] as const;
