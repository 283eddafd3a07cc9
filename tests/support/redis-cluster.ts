import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'redis';
import { freePort, redisPart } from '../../apps/cli/src/cluster/parts';
import { removing, scratchFolder, startAll } from './product';
import { until } from './until';

const CONFIG = join(__dirname, '../../deploy/redis.conf');
const SLOTS = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
];

/** Three real nodes that share the slots. `url` names them all, with commas. */
export async function startRedisCluster() {
  const data = scratchFolder();
  const nodes = [];
  for (const index of SLOTS.keys()) {
    const [port, gossip, dir] = [await freePort(), await freePort(), join(data, String(index))];
    mkdirSync(dir);
    const part = redisPart(CONFIG, { port, dir, 'cluster-enabled': 'yes', 'cluster-port': gossip });
    nodes.push({ part, gossip, url: `redis://127.0.0.1:${port}` });
  }
  const stop = await startAll(
    nodes.map(({ part }) => part),
    removing(data),
  );
  const clients = await Promise.all(nodes.map(({ url }) => createClient({ url }).connect()));
  const tell = (index: number, ...words: unknown[]) => clients[index].sendCommand(['CLUSTER', ...words.map(String)]);
  for (const [index, { url, gossip }] of nodes.entries()) {
    await tell(index, 'ADDSLOTSRANGE', ...SLOTS[index]);
    await tell(index, 'SET-CONFIG-EPOCH', index + 1);
    if (index > 0) await tell(0, 'MEET', '127.0.0.1', new URL(url).port, gossip);
  }
  for (const index of SLOTS.keys()) {
    await until('the cluster to form', async () => String(await tell(index, 'INFO')).includes('cluster_state:ok'));
  }
  for (const client of clients) client.destroy();
  return { url: nodes.map(({ url }) => url).join(), nodes, stop };
}
