import { findFrame, MAX_CLOCK_MS } from '@sietch/contracts';
import { LEASE_MS } from '@sietch/platform';
import { awaited } from '@sietch/rules';
import { type Client, startedRoom } from '../support/client';
import { findPosition, plant, type Plantable, startPlantable } from '../support/planting';
import { until } from '../support/until';

const DAY = 86_400_000;

let product: Plantable;
beforeAll(async () => {
  product = await startPlantable();
});
afterAll(() => product.stop());

const asked = async (seat: Client) => (await seat.snapshot()).prompts.find(({ required }) => required);
const lines = async (seat: Client, kind: string) => (await seat.events()).filter((event) => event.kind === kind);
const commands = async ({ code }: Client) =>
  (await product.store.readLog(code, 'commands', 0)).map((line) => JSON.parse(line));
const dueOf = async ({ code }: Client) => (await product.store.directory()).find((one) => one.code === code).due;
const twoPeople = (clockMs: number) => startedRoom(product.url, { people: ['emperor', 'guild'], clockMs });

it('has a bot answer for a person who is out of time, even after a crash, and leaves their seat and orders', async () => {
  const [host, guest] = await twoPeople(2000);
  const prompt = await asked(guest);
  await product.server.stop('SIGKILL');
  await product.server.start();

  await until('the Guild to run out', async () =>
    (await lines(host.spectator, 'clock.expired')).some(({ faction }) => faction === 'guild'),
  );
  await host.post('changePace', { clockMs: 0 });
  const answer = (await commands(guest)).find(({ faction }) => faction === 'guild');
  expect(answer).toMatchObject({ by: 'stand-in', reply: { prompt: prompt.id } });
  const { room, game } = await guest.snapshot();
  expect([room.seats[1].bot, game.private.orders]).toEqual([null, {}]);
});

it('gives everyone the whole of a new clock, shows it to its own seat alone, and lets the room rest', async () => {
  const [host, guest] = await twoPeople(0);
  expect((await asked(guest)).deadline).toBeUndefined();
  await host.post('changePace', { clockMs: MAX_CLOCK_MS, botDelayMs: 5, reactMs: 7 });
  const deadline = await until('a deadline', async () => (await asked(guest)).deadline);
  expect(Date.parse(deadline) - Date.now()).toBeGreaterThan(13 * DAY);
  const watched = await host.spectator.snapshot();
  expect(watched.room).toMatchObject({ clockMs: MAX_CLOCK_MS, botDelayMs: 5, reactMs: 7 });
  expect(JSON.stringify(watched)).not.toContain(deadline);
  expect(await lines(guest, 'clock.set')).toMatchObject([{ text: 'The clock allows 14 days for each question.' }]);

  // This makes the room due at once, with nothing to do.
  await host.post('changePace', { botDelayMs: 6 });
  await until('the room to rest', async () => (await dueOf(host)) === Date.parse(deadline) + LEASE_MS);

  await host.post('changePace', { clockMs: 0 });
  await until('the deadline to go', async () => !(await asked(guest)).deadline);
  expect(await dueOf(host)).toBeNull();
});

it('does not tell the table who let the clock run out in a window', async () => {
  const { game, move } = findPosition(
    ['emperor', 'guild'],
    (next) =>
      findFrame(next.public, 'window')?.trigger === 'storm' && awaited(next).filter(({ lapse }) => lapse).length === 2,
  );
  game.private.guild.orders.storm = { do: 'ask' };
  const seats = await plant(product.url, product.store, game);
  await seats[move.faction].post('command', { id: 'opens', ...move.reply });
  await seats.emperor.post('changePace', { clockMs: 1000 });

  const [told] = await until('the window to close', async () => {
    const expired = await lines(seats.emperor, 'clock.expired');
    return expired.length > 0 && expired;
  });
  await seats.emperor.post('changePace', { clockMs: 0 });
  expect([told.text, told.faction]).toEqual(['The time to react ran out.', undefined]);
  expect((await lines(seats.guild, 'clock.expired'))[0]).toMatchObject({ audience: ['guild'] });
  expect((await seats.guild.snapshot()).game.private.orders).toEqual({ storm: { do: 'ask' } });
});

it('lets only the host change the pace, within limits, and once for a key', async () => {
  const [host, guest] = await twoPeople(0);
  expect((await guest.send('changePace', { reactMs: 1 })).status).toBe(403);
  for (const clockMs of [999, MAX_CLOCK_MS + 1]) {
    expect((await host.send('changePace', { clockMs })).body).toMatchObject({ status: 400, field: 'clockMs' });
  }
  const key = crypto.randomUUID();
  const first = await host.post('changePace', { reactMs: 1 }, { key });
  expect(first.version).toBe((await host.snapshot()).version);
  await host.post('changePace', { reactMs: 2 });
  expect(await host.post('changePace', { reactMs: 1 }, { key })).toEqual(first);
  expect((await host.snapshot()).room.reactMs).toBe(2);
});
