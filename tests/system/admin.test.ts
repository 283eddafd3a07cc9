import { PARKED } from '@sietch/platform';
import { awaited } from '@sietch/rules';
import { Client, startedRoom } from '../support/client';
import { operatorAt, sietchAt, WITH_OPS } from '../support/operator';
import { findPosition, plant, type Plantable, rewrite, startPlantable } from '../support/planting';
import { commandFor, isOver, playUntil, watchUntil } from '../support/player';
import { Socket } from '../support/socket';
import { until } from '../support/until';

let product: Plantable;
let ops: ReturnType<typeof operatorAt>;

beforeAll(async () => {
  product = await startPlantable(...WITH_OPS);
  ops = operatorAt(product.url);
});
afterAll(() => product.stop());

const twoPeople = () => startedRoom(product.url, { people: ['atreides', 'emperor'] });
const codesOf = async (query) => (await ops.find(query, 100)).rooms.map(({ code }) => code);

it.each([
  ['POST', '/ops/api/list'],
  ['GET', '/ops/api/bus'],
  ['GET', '/metrics'],
])("refuses %s %s without the operator's token, a seat's included", async (method, path) => {
  const { token } = await Client.host(product.url);
  for (const headers of [{}, { authorization: `Bearer ${token}` }]) {
    expect((await fetch(product.url + path, { method, headers })).status).toBe(401);
  }
});

it('finds rooms by a name, a code or a state, a page at a time and the latest first', async () => {
  const codes = [];
  for (const name of ['Чани *', 'чани', 'ЧАНИ.>']) codes.unshift((await Client.host(product.url, { name })).code);
  const [{ code: playing }] = await twoPeople();
  const first = await ops.call('list', { search: 'Чани', count: 2 });
  const second = await ops.call('list', { search: 'Чани', after: first.next });

  expect([...first.rooms, ...second.rooms].map(({ code }) => code)).toEqual(codes);
  expect(await codesOf({ search: 'и *' })).toEqual(codes.slice(2));
  expect(await codesOf({ search: playing.toLowerCase().replace(/(....)/, '$1-') })).toEqual([playing]);
  expect(await codesOf({ states: ['playing'] })).toEqual([playing]);
  expect(JSON.stringify(first)).not.toMatch(/token|hand/i);
});

it('lists a parked room, and resuming has it tried again', async () => {
  const [{ code }] = await twoPeople();
  await rewrite(product.store, code, () => undefined, PARKED);
  expect(await codesOf({ states: ['stalled', 'parked'] })).toEqual([code]);

  await ops.call('resume', { code });
  expect(await codesOf({ states: ['stalled', 'parked'] })).toEqual([]);
});

it('pauses a room, tells its players, and lets the same command through once it is resumed', async () => {
  const [seat] = await twoPeople();
  const socket = await Socket.follow(seat);
  const command = commandFor(socket.snapshot);
  const { status, out } = await sietchAt(product.url, 'admin', 'pause', seat.code.toLowerCase());

  expect([status, out]).toEqual([0, expect.stringContaining(`${seat.code}  paused`)]);
  await until('the player to be told', () => socket.snapshot.room.paused);
  expect(socket.snapshot).toEqual(await seat.snapshot());
  expect((await seat.send('command', command)).body).toMatchObject({
    status: 503,
    detail: expect.stringContaining('paused'),
  });

  await ops.call('resume', { code: seat.code });
  const { version } = await seat.post('command', command);
  expect(await socket.reach(version)).toEqual(await seat.snapshot());
  await socket.close();
});

it('gives a whole new clock to a reaction that a pause interrupted', async () => {
  const { game, move } = findPosition(
    ['atreides', 'emperor'],
    (next) => awaited(next).filter(({ lapse }) => lapse).length === 2,
  );
  const seats = await plant(product.url, product.store, game, { reactMs: 600_000 });
  const { atreides } = seats;
  await seats[move.faction].post('command', { id: 'opens', ...move.reply });
  const expiry = async () => (await atreides.snapshot()).prompts[0]?.expiresAt;
  await ops.call('pause', { code: atreides.code });
  await rewrite(product.store, atreides.code, ({ clocks }) => clocks.forEach((clock) => (clock.at = 1)));
  const [{ id }] = (await atreides.snapshot()).prompts;
  expect(await expiry()).toBe(new Date(1).toISOString());

  await ops.call('resume', { code: atreides.code });
  await until('a new clock', async () => Date.parse(await expiry()) > Date.now());
  expect((await atreides.snapshot()).prompts[0].id).toBe(id);
});

it('closes a room to everyone, and can open it again', async () => {
  const [seat] = await twoPeople();
  const socket = await Socket.follow(seat);
  await ops.call('close', { code: seat.code });

  expect((await seat.send('snapshot')).body).toMatchObject({ status: 404, detail: expect.stringContaining('closed') });
  expect(await socket.closed).toBe(4404);
  await ops.call('resume', { code: seat.code });
  expect((await seat.snapshot()).prompts).toEqual(socket.snapshot.prompts);
});

it("gives an absent player's seat to a bot, and back with its own orders, and records both", async () => {
  const [present, absent] = await twoPeople();
  const { code } = present;
  const orders = async () => (await absent.snapshot()).game.private.orders;
  const own = { [(await absent.snapshot()).triggers[0].id]: { do: 'ask' } };
  await absent.post('orders', { orders: own });
  await ops.call('seat', { code, seat: absent.seat, level: 'easy' });
  expect((await absent.send('orders', { orders: {} })).body).toMatchObject({ status: 403 });
  await playUntil(present, ({ game }) => game.public.phase === 'bidding');
  expect(await orders()).not.toEqual(own);

  await ops.call('seat', { code, seat: absent.seat, level: null });
  await until('the orders to be back', async () => JSON.stringify(await orders()) === JSON.stringify(own));
  await Promise.all([playUntil(present), playUntil(absent)]);
  expect(isOver(await watchUntil(absent, isOver))).toBe(true);
  expect((await ops.call('journal', { count: 2 })).entries).toMatchObject([
    { action: 'seat', room: code, by: '127.0.0.1', detail: 's2 to its person' },
    { action: 'seat', room: code, detail: 's2 to a bot (easy)' },
  ]);
});

it('records rooms that are taken or added in bulk without a backup or restore, once for them all', async () => {
  const [{ code }] = await twoPeople();
  const room = await ops.call('export', { code, bulk: true });
  await ops.call('export', { code, bulk: true });
  for (let count = 0; count < 2; count++) await ops.call('import', { ...room, bulk: true });

  const { entries } = await ops.call('journal', {});
  expect(entries.filter((entry) => entry.room === code)).toMatchObject([{ action: 'restore' }, { action: 'backup' }]);
});

it.each([
  [['pause', 'ARRAKEEN'], 'There is no room ARRAKEEN.'],
  [['pause', 'x'], 'A room code has eight'],
  [['list', '--ops-token', 'wrong'], "needs the operator's token"],
  [['restore', 'no such file'], 'There is no file no such file.'],
])('says what is wrong with admin %j', async (args, words) => {
  expect(await sietchAt(product.url, 'admin', ...args)).toMatchObject({
    status: 1,
    error: expect.stringContaining(words),
  });
});
