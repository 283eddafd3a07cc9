import { resolve } from 'node:path';
import { startAi, type Threads } from '@sietch/ai';
import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import { startEngine } from '@sietch/engine';
import { startGateway } from '@sietch/gateway';
import {
  embeddedTransport,
  type Link,
  LmdbStore,
  type Log,
  natsTransport,
  RedisStore,
  type RoomStore,
  type Service,
  startPulse,
  type Surroundings,
} from '@sietch/platform';
import { startRooms } from '@sietch/rooms';
import { startThread } from '../threads';
import { startMonitor } from './monitor';
import { needsStore, type ServeOptions } from './options';

export interface Server extends Service {
  /** Null without a gateway. */
  url: string | null;
}

async function openStore({ redis, redisCluster, data }: ServeOptions, log: Log): Promise<RoomStore> {
  return redis ? RedisStore.open({ url: redis, cluster: redisCluster }, log) : LmdbStore.open(data);
}

/** Starts the chosen services on the chosen adapters. This is the only place that knows which those are. */
export async function compose(options: ServeOptions, log: Log): Promise<Server> {
  const wanted: readonly ServiceName[] = options.only ?? SERVICE_NAMES;
  const transport = options.nats ? natsTransport(options.nats, log) : embeddedTransport();
  const links: Link[] = [];
  const surround = async (service: ServiceName): Promise<Surroundings> => {
    const link = await transport(service);
    links.push(link);
    return { link, log: log.child({ service }) };
  };

  const store = needsStore(wanted) ? await openStore(options, log) : null;
  const workers: Service[] = [];
  const threads: Threads = { size: options.searchThreads, spawn: (limits) => startThread('decide', limits) };
  if (wanted.includes('ai')) workers.push(await startAi(await surround('ai'), threads));
  if (store && wanted.includes('rooms')) workers.push(await startRooms(await surround('rooms'), store, options.secret));
  if (store && wanted.includes('engine')) workers.push(await startEngine(await surround('engine'), store));
  const gateway = wanted.includes('gateway')
    ? await startGateway(await surround('gateway'), { ...options, web: resolve(options.web) })
    : null;

  const pulses = links.map(startPulse);
  const monitor = await startMonitor(options, async () => {
    await store?.ping();
    await Promise.all(links.map((link) => link.ping()));
  });

  return {
    url: gateway?.url ?? null,
    // From the outside in, so that what has been accepted can still be finished.
    async close() {
      await gateway?.close();
      await Promise.all(workers.map((worker) => worker.close()));
      for (const stop of pulses) stop();
      await Promise.all(links.map((link) => link.close()));
      await store?.close();
      await monitor?.close();
    },
  };
}
