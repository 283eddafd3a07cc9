import { RATES } from '../../services/gateway/src/limits/limits';
import { type Client, startedRoom } from '../support/client';
import { operatorAt, WITH_OPS } from '../support/operator';
import { type Distributed, startDistributed } from '../support/product';

let product: Distributed;
beforeAll(async () => void (product = await startDistributed({ args: WITH_OPS })));
afterAll(() => product?.stop());

const sit = () => startedRoom(product.url, { people: ['atreides', 'emperor'] });
const promptOf = async (seat: Client) => (await seat.snapshot()).prompts.find(({ required }) => required).id;

it('a hint changes nothing for anyone, comes the same again, and can be played', async () => {
  const [paul, shaddam] = await sit();
  const prompt = await promptOf(paul);
  const seen = () => Promise.all([paul, shaddam, paul.spectator].flatMap((one) => [one.snapshot(), one.events()]));
  const before = await seen();
  const { answer, reason } = await paul.post('hint', { prompt });
  expect(reason).toMatch(/\.$/);
  expect(await paul.post('hint', { prompt })).toEqual({ answer, reason });
  expect(await seen()).toEqual(before);
  expect((await paul.send('command', { id: '1', prompt, answer })).status).toBe(200);
  expect((await paul.send('hint', { prompt })).body).toMatchObject({ code: 'stale-prompt' });
});

it("there is no hint for another seat's prompt, for a spectator or in a paused room", async () => {
  const [paul, shaddam] = await sit();
  const prompt = await promptOf(paul);
  expect((await shaddam.send('hint', { prompt })).body).toMatchObject({ code: 'stale-prompt' });
  expect((await paul.spectator.send('hint', { prompt })).status).toBe(401);
  expect((await paul.send('hint', {})).status).toBe(400);
  await operatorAt(product.url).call('pause', { code: paul.code });
  expect((await paul.send('hint', { prompt })).status).toBe(503);
});

it('a seat that asks for too many is told to wait, and the others are not', async () => {
  const [paul, shaddam] = await sit();
  const prompt = await promptOf(paul);
  const flood = await Promise.all(Array.from({ length: RATES.hints.points + 1 }, () => paul.send('hint', { prompt })));
  expect(flood.filter(({ status }) => status !== 200)).toMatchObject([{ status: 429 }]);
  expect((await shaddam.send('hint', { prompt: await promptOf(shaddam) })).status).toBe(200);
});
