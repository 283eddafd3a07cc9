import { type CommandBody, MAX_BODY_BYTES, Problem, type Snapshot } from '@sietch/contracts';
import { type Answered, Client, startedRoom } from '../support/client';
import { commandFor } from '../support/player';
import { type Product, startEmbedded } from '../support/product';
import { sendWithHeaders } from '../support/raw-http';
import { Socket } from '../support/socket';

let product: Product;
let atreides: Client;
let emperor: Client;
let legal: CommandBody;
let before: Snapshot[];

const everyView = () => Promise.all([atreides, emperor, atreides.spectator].map((client) => client.snapshot()));

beforeAll(async () => {
  product = await startEmbedded();
  [atreides, emperor] = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
  before = await everyView();
  legal = commandFor(before[0]);
});
afterEach(async () => {
  expect(await everyView()).toEqual(before);
  expect(product.output).toEqual([]);
});
afterAll(() => product.stop());

function expectProblem({ status, headers, body }: Answered, wantedStatus: number, code: string) {
  expect({ status, body }).toMatchObject({ status: wantedStatus, body: { status: wantedStatus, code } });
  expect(headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(Problem.strict().parse(body).detail).toMatch(/\w.*\.$/);
}

async function raw(path: string, init?: RequestInit): Promise<Answered> {
  const response = await fetch(product.url + path, init);
  return { status: response.status, headers: response.headers, body: await response.json() };
}

const BAD_COMMANDS: [string, (command: CommandBody) => unknown, number, string][] = [
  ['an id that is too long', (command) => ({ ...command, id: 'x'.repeat(65) }), 400, 'bad-request'],
  ['no answer', (command) => ({ ...command, answer: undefined }), 400, 'bad-request'],
  ['an order for an unknown trigger', (command) => ({ ...command, orders: { no: { do: 'ask' } } }), 400, 'bad-request'],
  ['an oversize body', (command) => ({ ...command, padding: 'x'.repeat(MAX_BODY_BYTES) }), 413, 'too-large'],
  ['a prompt that is not open', (command) => ({ ...command, prompt: 'atreides-999' }), 409, 'stale-prompt'],
  ["another seat's prompt", (command) => ({ ...command, prompt: before[1].prompts[0].id }), 409, 'stale-prompt'],
  ['an empty answer', (command) => ({ ...command, answer: {} }), 422, 'illegal-answer'],
  ['an option that was not offered', (command) => ({ ...command, answer: { traitor: 'me' } }), 422, 'illegal-answer'],
  ['a field too many', (command) => ({ ...command, answer: { ...command.answer, more: 1 } }), 422, 'illegal-answer'],
];

describe('by HTTP, bad input gets its error and changes nothing', () => {
  it.each(BAD_COMMANDS)('a command with %s', async (_what, spoil, status, code) => {
    expectProblem(await atreides.send('command', spoil(legal)), status, code);
  });

  it.each([
    ['malformed JSON', '{"id": '],
    ['an empty body', ''],
    ['null', 'null'],
    ['a list', '[]'],
    ['a prototype', '{"__proto__": {"id": "x"}}'],
    ['deep nesting', `{"id":"x","prompt":"x","answer":{"x":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`],
  ])('%s', async (_what, text) => {
    expectProblem(await atreides.send('command', text), 400, 'bad-request');
  });

  it('a body that is not JSON at all', async () => {
    expectProblem(
      await raw('/api/v1/rooms', { method: 'POST', body: new URLSearchParams({ name: 'Paul' }) }),
      400,
      'bad-request',
    );
  });

  it.each(['', '   ', 'x'.repeat(49), 'two\nlines', 'two\u2028lines', '\u200b \u3164', '\ud800', 7])(
    'the name %j',
    async (name) => {
      const answered = await atreides.send('createRoom', { name });
      expectProblem(answered, 400, 'bad-request');
      expect(answered.body.field).toBe('name');
    },
  );

  it("a missing token, a wrong one, or another room's", async () => {
    const stranger = await Client.host(product.url);
    expectProblem(await atreides.spectator.send('command', legal), 401, 'unauthorized');
    for (const token of ['not-a-token', '', stranger.token]) {
      const impostor = new Client(product.url, atreides.code, token);
      expectProblem(await impostor.send('command', legal), 401, 'unauthorized');
      expectProblem(await impostor.send('snapshot'), 401, 'unauthorized');
      expectProblem(await impostor.send('events'), 401, 'unauthorized');
    }
  });

  it.each(['ARRAKEEN', 'short', 'room.*.>'])('the unknown room %s, which is checked before the token', async (code) => {
    expectProblem(await new Client(product.url, code, 'not-a-token').send('command', legal), 404, 'not-found');
  });

  it('a command or an order in a lobby', async () => {
    const host = await Client.host(product.url);
    expectProblem(await host.send('command', legal), 409, 'stale-prompt');
    expectProblem(await host.send('orders', { orders: {} }), 409, 'conflict');
  });

  it.each(['-1', '1.5', 'soon', '', '9'.repeat(30)])('after=%s', async (after) => {
    expectProblem(await raw(`/api/v1/rooms/${atreides.code}?after=${after}`), 400, 'bad-request');
  });

  it.each([
    ['headers that are too long', { 'x-padding': 'x'.repeat(20_000) }, 413, 'too-large'],
    ['a WebSocket handshake without its key', { connection: 'upgrade', upgrade: 'websocket' }, 400, 'bad-request'],
  ])('%s', async (_what, headers, status, code) => {
    expectProblem(await sendWithHeaders(`${product.url}/api/v1/rooms/${atreides.code}/live`, headers), status, code);
  });

  it('an address that is unknown or malformed', async () => {
    expectProblem(await raw('/api/v1/palaces'), 404, 'not-found');
    expectProblem(await raw('/api/v1/rooms/%zz'), 400, 'bad-request');
  });
});

describe('on a WebSocket, bad input gets its error and changes nothing', () => {
  it.each(BAD_COMMANDS)('a command with %s', async (what, spoil, status, code) => {
    const socket = await Socket.follow(atreides);
    socket.send({ type: 'command', ...(spoil(legal) as object) });

    const id = what.startsWith('an id') ? null : legal.id;
    expect(await socket.nth('error', 1)).toMatchObject({ id, problem: { status, code } });
    await socket.close();
  });

  it('malformed messages, and a command before the hello, leave the socket usable', async () => {
    const socket = await Socket.open(atreides);
    for (const message of ['{"type": ', 'null', { type: 'dance' }, { type: 'command', ...legal }]) socket.send(message);
    socket.send({ type: 'hello', token: atreides.token });
    await socket.nth('snapshot', 1);

    expect(socket.all('error').map(({ problem }) => problem.code)).toEqual(Array(4).fill('bad-request'));
    await socket.close();
  });

  it("a spectator's command", async () => {
    const socket = await Socket.follow(atreides.spectator);
    socket.send({ type: 'command', ...legal });
    expect((await socket.nth('error', 1)).problem.code).toBe('unauthorized');
    await socket.close();
  });

  it.each([
    ['a wrong token', () => atreides.code, 'unauthorized', 4401],
    ['an unknown room', () => 'ARRAKEEN', 'not-found', 4404],
  ])('a hello with %s closes it', async (_what, room, code, closeCode) => {
    const socket = await Socket.open(new Client(product.url, room()));
    socket.send({ type: 'hello', token: 'not-a-token' });

    expect(await socket.closed).toBe(closeCode);
    expect(socket.messages).toMatchObject([{ type: 'error', id: null, problem: { code } }]);
  });

  it('a frame far over the limit closes it unread', async () => {
    const socket = await Socket.follow(atreides);
    socket.send('x'.repeat(5 * MAX_BODY_BYTES));
    expect(await socket.closed).toBe(1009);
  });
});
