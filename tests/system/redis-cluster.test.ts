import { freePort } from '../../apps/cli/src/cluster/parts';
import { startedRoom } from '../support/client';
import { playUntil } from '../support/player';
import { serving, startAll, startOpenNats } from '../support/product';
import { startRedisCluster } from '../support/redis-cluster';

it('plays a whole game on a Redis Cluster, whose nodes are killed and come back', async () => {
  const [redis, nats, port] = [await startRedisCluster(), await startOpenNats(), await freePort()];
  const args = ['--port', String(port), '--nats', nats.url, '--redis', redis.url, '--redis-cluster'];
  const stop = await startAll([serving('server', [], ...args)], () => nats.stop().then(redis.stop));
  try {
    const [seat] = await startedRoom(`http://127.0.0.1:${port}`, { people: ['atreides'], bots: ['guild'] });
    await playUntil(seat, ({ game }) => game.public.phase === 'bidding');
    await Promise.all(redis.nodes.map(({ part }) => part.stop('SIGKILL').then(() => part.start())));
    await playUntil(seat);

    expect((await seat.snapshot()).game.public.winners).not.toEqual([]);
  } finally {
    await stop();
  }
});
