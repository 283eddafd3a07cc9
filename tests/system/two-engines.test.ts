import { findFrame } from '@sietch/contracts';
import { RedisStore } from '@sietch/platform';
import { freePort } from '../../apps/cli/src/cluster/parts';
import { silence } from '../support/adapters';
import { Client, startedRoom } from '../support/client';
import { inspect, type Inspector } from '../support/inspector';
import { askedKinds, findPosition, plant } from '../support/planting';
import { commandFor } from '../support/player';
import { type Distributed, serving, startAll, startDistributed, startOpenNats } from '../support/product';
import { Socket } from '../support/socket';

// A queue group picks an engine at random. Here each engine has a bus and a gateway of its own, and they share only
// Redis, so a test chooses its engine, and every update from one is lost to the other's clients.

const ROUNDS = 10;

let near: Distributed;
let stopFar: () => Promise<void>;
let farUrl: string;
let store: RedisStore;
let inspector: Inspector;

beforeAll(async () => {
  near = await startDistributed();
  const [nats, port] = [await startOpenNats(), await freePort()];
  const args = ['--port', String(port), '--nats', nats.url, '--redis', near.servers.redisUrl()];
  stopFar = await startAll([serving('far server', [], ...args)], nats.stop);
  farUrl = `http://127.0.0.1:${port}`;
  store = await RedisStore.open({ url: near.servers.redisUrl() }, silence);
  inspector = await inspect(near.servers.redisUrl());
});
afterAll(async () => {
  await Promise.all([store?.close(), inspector?.redis.close(), stopFar?.()]);
  await near.stop();
});

const far = ({ code, token, seat }: Client) => new Client(farUrl, code, token, seat);

it('counts both of two battle plans that reach different engines at the same moment', async () => {
  const { next: game } = findPosition(
    ['emperor', 'fremen', 'guild', 'harkonnen'],
    (reached) => askedKinds(reached).join() === 'battle.plan,battle.plan',
  );
  const sides = [findFrame(game.public, 'battle')?.aggressor, findFrame(game.public, 'battle')?.defender].flatMap(
    (side) => side ?? [],
  );
  for (let round = 0; round < ROUNDS; round++) {
    const seats = await plant(near.url, store, game);
    const clients = [seats[sides[0]], far(seats[sides[1]])];
    const plans = await Promise.all(clients.map(async (client) => commandFor(await client.snapshot())));
    const answers = await Promise.all(clients.map((client, side) => client.send('command', plans[side])));

    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    const revealed = (await seats.spectator.events()).filter(({ kind }) => kind === 'battle.revealed');
    expect(revealed.map(({ faction }) => faction).sort()).toEqual(sides.toSorted());
  }
});

it('counts once a command that reaches both engines at the same moment', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const [seat] = await startedRoom(near.url, { people: ['atreides', 'emperor'] });
    const before = await seat.snapshot();
    const command = commandFor(before);
    const answers = await Promise.all([seat, far(seat)].map((client) => client.send('command', command)));

    const accepted = { status: 200, body: { version: before.version + 1 } };
    expect(answers).toMatchObject([accepted, accepted]);
    expect(await inspector.commands(seat.code)).toMatchObject([{ setup: {} }, { reply: { prompt: command.prompt } }]);
  }
});

it('makes one room of a request that reaches two rooms services', async () => {
  const create = (url: string) => new Client(url).post('createRoom', { name: 'Paul' }, { key: 'twice' });
  const [one, other] = await Promise.all([near.url, farUrl].map(create));
  expect(other).toEqual(one);
});

it('brings a socket and a long poll up to date when their update is lost', async () => {
  const [seat] = await startedRoom(near.url, { people: ['atreides', 'emperor'] });
  const socket = await Socket.follow(seat);
  const poll = seat.snapshot(socket.snapshot.version);
  const { version } = await far(seat).post('command', commandFor(socket.snapshot));

  expect(await socket.reach(version)).toEqual(await seat.snapshot());
  expect(socket.messages.map(({ type }) => type)).toEqual(['snapshot', 'snapshot']);
  expect((await poll).version).toBe(version);
  await socket.close();
});
