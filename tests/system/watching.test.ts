import { SERVICE_NAMES } from '@sietch/contracts';
import { freePort } from '../../apps/cli/src/cluster/parts';
import { type Client, startedRoom } from '../support/client';
import { OPS_TOKEN, operatorAt, sietchAt, WITH_OPS } from '../support/operator';
import { commandFor, isAsked, playUntil, watchUntil } from '../support/player';
import { type Distributed, startDistributed } from '../support/product';
import { until } from '../support/until';

let cluster: Distributed;

beforeAll(async () => {
  cluster = await startDistributed({ engines: 2, args: [...WITH_OPS, '--log-level', 'debug'] });
});
afterAll(() => cluster.stop());

const againstABot = async () => (await startedRoom(cluster.url, { people: ['atreides'], bots: ['emperor'] }))[0];

/** Asks for a seat's snapshot, with all its secrets, again and again while some work lasts. */
async function whileLooking<Result>(seats: Client[], work: Promise<Result>) {
  let done = false;
  const result = work.finally(() => (done = true));
  await until('the watching to end', () => Promise.all(seats.map((seat) => seat.send('snapshot'))).then(() => done));
  return result;
}

it('reports every replica, and the subjects in use', async () => {
  const seat = await againstABot();
  const heardAll = async () => {
    const stop = new AbortController();
    for await (const report of operatorAt(cluster.url).watch(undefined, stop.signal)) {
      if (report.replicas.length === SERVICE_NAMES.length + 1) return (stop.abort(), report);
    }
  };
  const { replicas, subjects } = await whileLooking([seat], heardAll());

  expect(replicas.map(({ service }) => service)).toEqual(['ai', 'engine', 'engine', 'gateway', 'rooms']);
  expect(subjects.find(({ subject }) => subject === 'engine.snapshot').perSecond).toBeGreaterThan(0);
});

it.each(['a gateway', 'NATS'])('sietch bus follows one room through %s, and shows no hand or token', async (way) => {
  const [seat, other] = [await againstABot(), await againstABot()];
  await playUntil(seat, ({ game }) => game.private.hand.length > 0);
  const direct = way === 'NATS' ? ['--nats', cluster.servers.natsUrl('operator')] : [];
  const watched = sietchAt(cluster.url, 'bus', '--room', seat.code, '--seconds', '2', ...direct);
  const { status, out } = await whileLooking([seat, other], watched);

  expect(status).toBe(0);
  expect(out).toMatch(new RegExp(`gateway +engine.snapshot +${seat.code} .* ok`));
  const { hand } = (await seat.snapshot()).game.private;
  for (const secret of [other.code, seat.token, ...hand]) expect(out).not.toContain(secret);
});

it('carries one id in the logs from the gateway to the bot and back', async () => {
  const seat = await againstABot();
  const pathsOf = (traceId: string) =>
    cluster.output
      .filter((line) => line.includes(traceId))
      .map((line) => `${JSON.parse(line).service} ${JSON.parse(line).subject}`);
  const ids: string[] = [];
  const id = await until('a command that wakes the bot', async () => {
    const { headers } = await seat.send('command', commandFor(await watchUntil(seat, isAsked)));
    ids.push(headers.get('x-trace-id'));
    return ids.find((one) => pathsOf(one).includes('engine ai.decide'));
  });

  await until('the worker to log it', () => pathsOf(id).includes('ai ai.decide'));
  expect(pathsOf(id)).toEqual(expect.arrayContaining(['gateway engine.command', 'engine engine.command']));
  expect(cluster.output.join()).not.toContain(seat.token);
});

it("serves a service's metrics and readiness on a private port, and the gateway's for the token too", async () => {
  const port = await freePort();
  const worker = cluster.servers.service('ai', { args: ['--metrics-port', String(port)] });
  await worker.start();
  try {
    const metrics = () => fetch(`http://127.0.0.1:${port}/metrics`).then((response) => response.text());
    await until('it to be asked', () =>
      fetch(`${cluster.url}/readyz`).then(async () => (await metrics()).includes('ai.health')),
    );
    expect(await metrics()).toMatch(/^process_resident_memory_bytes \d+$/m);
    expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);
  } finally {
    await worker.stop();
  }
  const response = await fetch(`${cluster.url}/metrics`, { headers: { authorization: `Bearer ${OPS_TOKEN}` } });
  expect(await response.text()).toContain(
    'sietch_http_request_seconds_count{route="/api/v1/rooms/:code/start",status="200"}',
  );
});
