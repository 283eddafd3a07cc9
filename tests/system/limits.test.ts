import { once } from 'node:events';
import { connect } from 'node:net';
import { apiPath, LIVE_PATH, MAX_BODY_BYTES } from '@sietch/contracts';
import { WebSocket } from 'ws';
import { freePort, servePart } from '../../apps/cli/src/cluster/parts';
import { CONNECTIONS, RATES, UNANSWERED_BYTES } from '../../services/gateway/src/limits/limits';
import { Client, startedRoom } from '../support/client';
import { commandFor, isAsked } from '../support/player';
import { BUNDLE, removing, scratchFolder, startAll, startEmbedded } from '../support/product';
import { sendWithHeaders } from '../support/raw-http';
import { Socket } from '../support/socket';
import { until } from '../support/until';

// The test stands in for a trusted proxy, so each case comes from an address of its own, out of those kept for examples.

const HEAP_MB = 160;
const SITE = 'https://dune.example';

let url: string;
let stop: () => Promise<void>;
let bystander: Client;
let rival: Client;
let addresses = 0;
let from: Record<string, string>;

beforeAll(async () => {
  const [data, port] = [scratchFolder(), await freePort()];
  const args = ['--port', String(port), '--data', data, '--trust-proxy', '127.0.0.1', '--origins', SITE];
  const server = servePart('server', BUNDLE, args, { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });
  stop = await startAll([server], removing(data));
  url = `http://127.0.0.1:${port}`;
  // A bot might win before the last case.
  [bystander, rival] = await twoPeople();
});
beforeEach(() => {
  from = { 'x-forwarded-for': `192.0.2.${++addresses}` };
});
afterEach(async () => {
  const seat = isAsked(await bystander.snapshot()) ? bystander : rival;
  const { status } = await seat.send('command', commandFor(await seat.snapshot()));
  expect(status).toBe(200);
});
afterAll(() => stop());

const ask = (path: string, headers = {}, body?: object) =>
  sendWithHeaders(`${url}/api/v1${path}`, { ...from, ...headers }, body);
// A window could lapse between a seat's snapshot and its answer.
const twoPeople = () => startedRoom(url, { people: ['atreides', 'emperor'], reactMs: 0 });

async function repeat<Result>(times: number, work: () => Promise<Result>): Promise<Result[]> {
  const results = [];
  while (results.length < times)
    results.push(...(await Promise.all(Array.from({ length: Math.min(20, times - results.length) }, work))));
  return results;
}

function expectLimited({ status, headers, body }, words: string) {
  expect([status, body.detail]).toEqual([429, expect.stringContaining(words)]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
}

describe(`with a heap of ${HEAP_MB} MB, another room plays on past the limit on`, () => {
  it('the size of a body, and its nesting', async () => {
    const nested = JSON.parse(`${'['.repeat(17)}${']'.repeat(17)}`);
    const large = await repeat(100, () => ask('/rooms', {}, { name: 'x'.repeat(70_000) }));

    expect(new Set(large.map(({ status }) => status))).toEqual(new Set([413]));
    expect((await ask('/rooms', {}, { name: 'Paul', nested })).body.detail).toContain('16 levels');
  });

  it('the size of a frame, and its nesting', async () => {
    const socket = await Socket.follow(bystander.spectator, from);
    socket.send(`${'['.repeat(20_000)}${']'.repeat(20_000)}`);
    expect((await socket.nth('error', 1)).problem.detail).toContain('16 levels');
    socket.send('x'.repeat(20_000_000));
    expect(await socket.closed).toBe(1009);
  });

  it('new rooms from an address, which the proxy cannot be made to misname', async () => {
    await repeat(RATES.rooms.points, () => ask('/rooms', {}, {}));
    const disguised = { 'x-forwarded-for': `198.51.100.1, ${from['x-forwarded-for']}` };

    expectLimited(await ask('/rooms', disguised, { name: 'Paul' }), 'new rooms');
    expect((await ask('/rooms', { 'x-forwarded-for': '198.51.100.1' }, { name: 'Paul' })).status).toBe(201);
  });

  it('wrong room codes, after which right ones look the same, though a seat at that address plays on', async () => {
    const [seat] = await twoPeople();
    await repeat(RATES.wrongCodes.points, () => ask('/rooms/ARRAKEEN'));

    for (const headers of [{}, { authorization: 'Bearer made-up' }]) {
      for (const code of ['ARRAKEEN', seat.code]) {
        expectLimited(await ask(`/rooms/${code}`, headers), 'wrong room codes');
        expectLimited(await ask(`/rooms/${code}/seats`, headers, { name: 'Paul' }), 'wrong room codes');
      }
    }
    const socket = await Socket.open(seat, from);
    socket.send({ type: 'hello' });
    expect(await socket.closed).toBe(4429);
    expect((await ask(`/rooms/${seat.code}`, { authorization: `Bearer ${seat.token}` })).status).toBe(200);
  });

  it("a seat's commands, which leaves the other seat alone", async () => {
    const [noisy, quiet] = await twoPeople();
    const sockets = await repeat(200, () => Socket.follow(noisy, from));
    let round = 0;
    await until('the seat to be limited', async () => {
      round++;
      for (const socket of sockets) socket.send({ type: 'command', id: 'x', prompt: 'x', answer: {} });
      const errors = await Promise.all(sockets.map((socket) => socket.nth('error', round)));
      return errors.some(({ problem }) => problem.code === 'rate-limited' && problem.detail.includes('too fast'));
    });
    await Promise.all(sockets.map((socket) => socket.close()));

    expect((await quiet.send('command', commandFor(await quiet.snapshot()))).status).toBe(200);
  });

  it('connections from an address, long polls among them, until one is closed', async () => {
    const sockets = await repeat(CONNECTIONS.fromAnAddress, () => Socket.follow(bystander.spectator, from));
    expect(await (await Socket.open(bystander, from)).closed).toBe(4429);
    expectLimited(await ask(`/rooms/${bystander.code}?after=0`), 'open connections');

    await Promise.all(sockets.map((socket) => socket.close()));
    await until('room for another', async () => (await ask(`/rooms/${bystander.code}?after=0`)).status === 200);
  });

  it('what an address has sent and not had answered, until it hangs up', async () => {
    const [seat] = await twoPeople();
    const { version } = await seat.snapshot();
    const socket = await Socket.follow(seat, from);
    const head = (line: string) => `${line} HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${from['x-forwarded-for']}\r\n`;
    const poll = `${head(`GET /api/v1/rooms/${seat.code}?after=${version + 99}`)}\r\n`;
    const upload = `${head('POST /api/v1/rooms')}content-type: application/json\r\ncontent-length: ${MAX_BODY_BYTES}\r\nexpect: 100-continue\r\n\r\n`;
    const open = (text: string) => {
      const line = connect(Number(new URL(url).port), '127.0.0.1');
      line.write(text);
      return line;
    };
    // Polls that queue on one connection take one body's share, and bodies that never come take the rest.
    const polls = open(poll.repeat(MAX_BODY_BYTES / UNANSWERED_BYTES.leastEach));
    const uploads = Array.from({ length: UNANSWERED_BYTES.fromAnAddress / MAX_BODY_BYTES - 1 }, () => open(upload));
    await Promise.all(uploads.map((line) => once(line, 'data')));

    expectLimited(await ask(`/rooms/${seat.code}`), 'waiting for an answer');
    socket.send({ type: 'command', ...commandFor(socket.snapshot) });
    expect((await socket.nth('error', 1)).problem.detail).toContain('waiting for an answer');
    const newcomer = await Socket.open(seat, from);
    newcomer.send({ type: 'hello' });
    expect(await newcomer.closed).toBe(4429);
    polls.destroy();
    await until(
      'their share to be free',
      async () => (await ask('/rooms', {}, { name: 'x'.repeat(60_000) })).status === 400,
    );
    for (const line of uploads) line.destroy();
    await socket.close();
  });

  it('requests that have a whole log read, which need no token', async () => {
    await repeat(RATES.histories.points, () => ask(`/rooms/${bystander.code}/chat`));
    for (const route of ['chat', 'undo']) expectLimited(await ask(`/rooms/${bystander.code}/${route}`), 'chat or undo');
    expect((await ask(`/rooms/${bystander.code}`)).status).toBe(200);
  });
});

it('a socket that leaves too much unread is cut off, even without rate limits', async () => {
  const unlimited = await startEmbedded('--no-rate-limit');
  try {
    const { code } = await Client.host(unlimited.url);
    const socket = new WebSocket(unlimited.url.replace('http', 'ws') + apiPath(LIVE_PATH, { code }));
    await once(socket, 'open');
    socket.on('error', () => undefined).send('{"type":"hello"}');
    socket.pause();
    // Each ping is answered, and the answers pile up.
    await until('the socket to be cut off', () => {
      for (let n = 0; n < 2000 && socket.readyState === WebSocket.OPEN; n++) socket.ping('x'.repeat(125));
      return socket.readyState === WebSocket.CLOSED;
    });
  } finally {
    await unlimited.stop();
  }
});

describe('a WebSocket from a page', () => {
  it.each([
    ['of this server', () => ({ origin: url })],
    ['that the operator has allowed', () => ({ origin: SITE })],
    ["of the proxy's own host", () => ({ origin: 'https://play.example', 'x-forwarded-host': 'play.example' })],
  ])('%s is let in', async (_what, headers) => {
    const socket = await Socket.follow(bystander.spectator, headers());
    expect(socket.snapshot.room.code).toBe(bystander.code);
    await socket.close();
  });

  it.each(['https://harkonnen.example', 'null'])('of %s is refused', async (origin) => {
    const socket = await Socket.open(bystander, { origin });
    expect(await socket.closed).toBe(4403);
    expect(socket.messages).toMatchObject([{ problem: { detail: expect.stringContaining('--origins') } }]);
  });
});
