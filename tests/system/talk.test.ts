import { randomUUID } from 'node:crypto';
import { MAX_CHAT_LENGTH, MAX_NOTES_LENGTH } from '@sietch/contracts';
import { RedisStore } from '@sietch/platform';
import { freePort } from '../../apps/cli/src/cluster/parts';
import { RATES } from '../../services/gateway/src/limits/limits';
import { silence } from '../support/adapters';
import { Client, readyRoom, startedRoom } from '../support/client';
import { operatorAt, WITH_OPS } from '../support/operator';
import { commandFor } from '../support/player';
import { type Distributed, startAll, startDistributed } from '../support/product';
import { Socket } from '../support/socket';
import { until } from '../support/until';

let product: Distributed;
let otherUrl: string;
let stopOther: () => Promise<void>;
let store: RedisStore;

beforeAll(async () => {
  product = await startDistributed({ args: WITH_OPS });
  const port = await freePort();
  stopOther = await startAll([product.servers.service('gateway', { args: ['--port', String(port)] })], () => null);
  otherUrl = `http://127.0.0.1:${port}`;
  store = await RedisStore.open({ url: product.servers.redisUrl() }, silence);
});
afterAll(() => Promise.all([store?.close(), stopOther?.(), product?.stop()]));

const THREE = { people: ['atreides', 'fremen', 'harkonnen'] };
const elsewhere = ({ code, token, seat }: Client) => new Client(otherUrl, code, token, seat);
const heardBy = async (viewer: Client) => (await viewer.chat()).map(({ n, text }) => [n, text]);
const linesOn = (socket: Socket) => socket.all('update').flatMap(({ chat = [] }) => chat);

describe.each([
  ['in a lobby', readyRoom],
  ['in a game', startedRoom],
])('%s', (_, seat) => {
  it('a whisper and a note leave no trace for anyone else', async () => {
    const [paul, chani, baron] = await seat(product.url, THREE);
    const outsiders = [baron, paul.spectator];
    const before = await Promise.all(outsiders.map((viewer) => viewer.snapshot()));
    const sockets = await Promise.all([...outsiders, chani].map((viewer) => Socket.follow(elsewhere(viewer))));
    const poll = baron.snapshot(before[0].version);

    await paul.post('say', { text: 'Strike at dawn', to: chani.seat });
    await paul.post('notes', { text: 'The Baron has a lasgun' });
    expect(await Promise.all(outsiders.map((viewer) => viewer.snapshot()))).toEqual(before);
    await paul.post('say', { text: 'Peace to all' });

    expect(await poll).toMatchObject({ version: before[0].version + 1, own: { chatLines: 1, notes: '' } });
    for (const [index, viewer] of outsiders.entries()) {
      await sockets[index].nth('update', 1);
      expect(sockets[index].texts).toHaveLength(2);
      expect(linesOn(sockets[index])).toEqual(await viewer.chat());
      expect(await heardBy(viewer)).toEqual([[1, 'Peace to all']]);
    }
    const latest = await chani.snapshot();
    expect(await sockets[2].reach(latest.version)).toEqual(latest);
    expect(linesOn(sockets[2])).toEqual(await chani.chat());
    expect(await chani.chat()).toEqual(await paul.chat());
    expect(await chani.chat()).toMatchObject([
      { n: 1, from: paul.seat, name: 'Host', to: chani.seat, text: 'Strike at dawn' },
      { n: 2, to: null, text: 'Peace to all' },
    ]);
    expect(product.output.join()).not.toMatch(/dawn|lasgun/);
  });
});

it("a seat's versions run on without a gap through whispers, notes, the start and play", async () => {
  const [paul, chani] = await readyRoom(product.url, THREE);
  const socket = await Socket.follow(paul);
  const { version: first } = socket.snapshot;
  const answers = [
    await paul.post('say', { text: 'Ready?', to: chani.seat }),
    await paul.post('changeRules', { botDelayMs: 1 }),
    await paul.post('notes', { text: 'Trust Chani' }),
    await paul.post('start', {}),
    await paul.post('say', { text: 'Go', to: chani.seat }),
    await paul.post('command', commandFor(await paul.snapshot())),
  ];

  expect(answers.map(({ version }) => version - first)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await socket.reach(first + 6)).toEqual(await paul.snapshot());
  expect(socket.snapshot.own).toEqual({ chatLines: 2, notes: 'Trust Chani' });
});

it("a newcomer reads the table's chat, and none of the whispers of someone who left", async () => {
  const [paul, chani] = await readyRoom(product.url, THREE);
  await chani.post('say', { text: 'Between us', to: paul.seat });
  await chani.post('say', { text: 'Farewell' });
  await chani.post('leave', {});

  expect(await heardBy(await paul.join('Stilgar'))).toEqual([[1, 'Farewell']]);
  expect(await paul.chat()).toMatchObject([{ name: 'Guest 1', text: 'Between us' }, { text: 'Farewell' }]);
});

it('a line sent twice at once under one key is said once', async () => {
  const paul = await Client.host(product.url);
  const key = randomUUID();
  const [one, other] = await Promise.all([paul, elsewhere(paul)].map((at) => at.post('say', { text: 'Hi' }, { key })));
  expect(other).toEqual(one);
  expect(await heardBy(paul)).toEqual([[1, 'Hi']]);
});

it('what cannot be said or noted is refused with its cause, and changes nothing', async () => {
  const paul = await Client.host(product.url);
  const { seat: bot } = await paul.post('addBot', { level: 'easy' });
  const before = await paul.snapshot();
  for (const [sender, route, body, status, cause] of [
    [paul.spectator, 'say', { text: 'Boo' }, 401, 'token'],
    [paul.spectator, 'notes', { text: 'Boo' }, 401, 'token'],
    [paul, 'say', { text: ' ' }, 400, 'at least one'],
    [paul, 'say', { text: 'a\u001b[2J' }, 400, 'control characters'],
    [paul, 'say', { text: 'a'.repeat(MAX_CHAT_LENGTH + 1) }, 400, 'at most 500'],
    [paul, 'notes', { text: 'a'.repeat(MAX_NOTES_LENGTH + 1) }, 400, 'at most 4000'],
    [paul, 'say', { text: 'Hi', to: bot }, 409, 'a bot'],
    [paul, 'say', { text: 'Hi', to: paul.seat }, 409, 'another seat'],
    [paul, 'say', { text: 'Hi', to: 'public' }, 409, 'Nobody'],
    [paul, 'say', { text: 'Hi', to: '' }, 409, 'Nobody'],
  ]) {
    expect(await sender.send(route, body)).toMatchObject({ status, body: { detail: expect.stringContaining(cause) } });
  }
  expect(await paul.snapshot()).toEqual(before);
});

it('a seat that floods the chat is told to wait, and the others talk on', async () => {
  const [paul, chani] = await readyRoom(product.url, THREE);
  const flood = Array.from({ length: RATES.chat.points + 1 }, () => paul.send('say', { text: 'Spice' }));
  const refused = (await Promise.all(flood)).filter(({ status }) => status === 429);
  expect(refused).toMatchObject([{ body: { detail: expect.stringContaining('talking too fast') } }]);
  expect((await chani.send('say', { text: 'Enough' })).status).toBe(200);
});

it('a paused room takes no line and no note', async () => {
  const paul = await Client.host(product.url);
  await operatorAt(product.url).call('pause', { code: paul.code });
  for (const route of ['say', 'notes']) expect((await paul.send(route, { text: 'Hello?' })).status).toBe(503);
});

it('talk goes on after a room has been packed', async () => {
  const [paul, chani] = await startedRoom(product.url, THREE);
  await paul.post('say', { text: 'Before', to: chani.seat });
  await store.pack(paul.code);
  await paul.post('say', { text: 'After' });
  expect((await chani.chat()).map(({ text }) => text)).toEqual(['Before', 'After']);
});

it('presence spans gateways, and costs neither a commit nor a version', async () => {
  const [paul, chani, baron] = await startedRoom(product.url, THREE);
  const { version } = await store.cover(paul.code);
  const unasked = await Socket.follow(elsewhere(chani));
  const socket = await Socket.open(paul);
  socket.send({ type: 'hello', token: paul.token, presence: true });
  const shows = (people: Client[], spectators: number) =>
    until('that presence', () => {
      const latest = socket.all('presence').at(-1);
      return String(latest?.seats) === String(people.map(({ seat }) => seat)) && latest.spectators === spectators;
    });
  await shows([paul, chani], 0);

  const watchers = await Promise.all([paul.spectator, elsewhere(paul.spectator)].map((one) => Socket.follow(one)));
  await shows([paul, chani], 2);
  await elsewhere(baron).snapshot(0);
  await shows([paul, chani, baron], 2);
  await Promise.all([watchers[1].close(), unasked.close()]);
  await shows([paul], 1);

  expect(socket.all('update')).toEqual([]);
  expect(unasked.messages.map(({ type }) => type)).toEqual(['snapshot']);
  expect((await store.cover(paul.code)).version).toBe(version);
});
