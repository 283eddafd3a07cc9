import { randomUUID } from 'node:crypto';
import { freePort } from '../../apps/cli/src/cluster/parts';
import { Client, startedRoom } from '../support/client';
import { commandFor } from '../support/player';
import { type Distributed, startDistributed } from '../support/product';
import { Socket } from '../support/socket';
import { until } from '../support/until';

let cluster: Distributed;

beforeAll(async () => {
  cluster = await startDistributed({ engines: 2, workers: 2, args: ['--no-rate-limit'] });
});
afterAll(() => cluster.stop());

it('fails no request while an engine, a rooms service and an AI worker stop on SIGTERM', async () => {
  const spare = cluster.servers.service('rooms');
  await spare.start();
  const [seat] = await startedRoom(cluster.url, { people: ['atreides', 'emperor'] });
  const host = await Client.host(cluster.url);
  const asks = [
    () => seat.send('orders', { orders: {} }),
    () => seat.send('snapshot'),
    () => host.send('ready', { ready: true }),
    () => fetch(`${cluster.url}/readyz`),
  ];
  const statuses: number[] = [];
  let stopped = false;
  const load = [...asks, ...asks].map(async (ask) => {
    while (!stopped) statuses.push((await ask()).status);
  });
  await until('the load to build', () => statuses.length > 50);
  await Promise.all([spare, cluster.engines[0], cluster.workers[0]].map((part) => part.stop('SIGTERM')));
  stopped = true;
  await Promise.all(load);

  expect(new Set(statuses)).toEqual(new Set([200]));
});

it('has a gateway answer its long polls and the commands that it has taken, before it closes its sockets', async () => {
  const port = await freePort();
  const gateway = cluster.servers.service('gateway', { args: ['--port', String(port)] });
  await gateway.start();
  const url = `http://127.0.0.1:${port}`;
  const [seat] = await startedRoom(url, { people: ['atreides', 'emperor'] });
  const socket = await Socket.follow(seat);
  const poll = seat.send('snapshot', undefined, { after: 1000 });
  await until('the poll to be waiting', () => seat.snapshot());

  // With Redis frozen, the command is still in progress when the gateway is told to stop.
  cluster.servers.redis.signal('SIGSTOP');
  const id = randomUUID();
  socket.send({ type: 'command', ...commandFor(socket.snapshot), id });
  socket.send('The error for this shows that the command has come.');
  await socket.nth('error', 1);
  const stopped = gateway.stop('SIGTERM');
  await until('the gateway to refuse new sockets', () =>
    Socket.open(seat).then(
      () => false,
      () => true,
    ),
  );
  cluster.servers.redis.signal('SIGCONT');

  expect(await socket.closed).toBe(1001);
  expect(socket.all('ack')).toMatchObject([{ id }]);
  expect((await poll).status).toBe(200);
  await stopped;
});

it('has a gateway that is told to wait go on answering, while it says that it is not ready', async () => {
  const port = await freePort();
  const gateway = cluster.servers.service('gateway', { args: ['--port', String(port), '--drain-seconds', '600'] });
  await gateway.start();
  const url = `http://127.0.0.1:${port}`;
  gateway.signal('SIGTERM');
  try {
    await until('it to stop being ready', async () => (await fetch(`${url}/readyz`)).status === 503);
    const { status, headers } = await new Client(url).send('createRoom', { name: 'Paul' });
    expect([status, headers.get('connection')]).toEqual([201, 'close']);
  } finally {
    await gateway.stop('SIGKILL');
  }
});
