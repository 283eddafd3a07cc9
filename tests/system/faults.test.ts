import { GAME_FORMAT } from '@sietch/rules';
import { startedRoom } from '../support/client';
import { rewrite, type Plantable, startPlantable } from '../support/planting';
import { commandFor } from '../support/player';
import { until } from '../support/until';

const UNKNOWN_STEP = { kind: 'a step that no rule declares' };

let product: Plantable;

beforeAll(async () => {
  product = await startPlantable();
});
afterAll(() => product.stop());

const recordOf = async (code: string) => (await product.store.load(code)).record;

it('saves nothing when the rules throw, and tells the player no more than that', async () => {
  const [atreides, emperor] = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
  await emperor.post('command', commandFor(await emperor.snapshot()));
  await rewrite(product.store, atreides.code, ({ game }) => (game.agenda[game.agenda.length - 2] = UNKNOWN_STEP));
  const [before, record] = [await atreides.snapshot(), await recordOf(atreides.code)];
  const { status, body } = await atreides.send('command', commandFor(before));

  expect([status, body.code]).toEqual([500, 'fault']);
  expect(JSON.stringify(body)).not.toContain(UNKNOWN_STEP.kind);
  expect(await atreides.snapshot()).toEqual(before);
  expect(await recordOf(atreides.code)).toEqual(record);
  await until('the defect to be logged', () => product.output.join().includes(UNKNOWN_STEP.kind));
});

it('tries a room that throws again later, and in the end parks it', async () => {
  const [{ code }] = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
  await rewrite(product.store, code, ({ game }) => game.agenda.push(UNKNOWN_STEP), 0);
  await until('a second try', async () => ((await recordOf(code))?.faults ?? 0) >= 2);

  // The later tries are many seconds apart, so skip to the last.
  await product.store.schedule(code, { version: (await recordOf(code))?.version ?? 0, due: 0, faults: 5 });
  await until('the room to be parked', async () => (await recordOf(code))?.faults === 6);
  const nextYear = Date.now() + 365 * 24 * 60 * 60 * 1000;
  expect(await product.store.claimDue(nextYear, nextYear)).not.toContain(code);
  expect(product.output.filter((line) => line.includes('parked') && line.includes(code))).toHaveLength(1);
});

it('leaves alone a game of a newer format', async () => {
  const [seat] = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
  const command = commandFor(await seat.snapshot());
  await rewrite(product.store, seat.code, (match) => (match.format = GAME_FORMAT + 1));
  const record = await recordOf(seat.code);

  expect((await seat.send('command', command)).body.code).toBe('unavailable');
  expect((await seat.send('snapshot')).body.code).toBe('unavailable');
  expect(await recordOf(seat.code)).toEqual(record);
});
