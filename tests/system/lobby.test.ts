import { BotLevel, FACTION_IDS } from '@sietch/contracts';
import { Client, readyRoom } from '../support/client';
import { type Product, startEmbedded } from '../support/product';
import { Socket } from '../support/socket';

let product: Product;
let host: Client;
let guest: Client;

beforeAll(async () => {
  product = await startEmbedded();
});
afterAll(() => product.stop());
beforeEach(async () => {
  [host, guest] = await readyRoom(product.url, { people: ['atreides', 'fremen'] });
});

const roomOf = async (client: Client) => (await client.spectator.snapshot()).room;
const codeOf = async (sent: ReturnType<Client['send']>) => (await sent).body.code;

describe('a lobby', () => {
  it('opens with the default rules and pace, and its maker as host', async () => {
    const { code, seat, token } = await new Client(product.url).post('createRoom', { name: '  Paul ' });

    expect(await new Client(product.url, code, token).snapshot()).toEqual({
      version: 1,
      you: seat,
      room: {
        code,
        status: 'lobby',
        rules: { mode: 'basic', modules: [], bribes: false },
        paused: false,
        botDelayMs: 700,
        reactMs: 6000,
        clockMs: 0,
        seats: [{ id: seat, name: 'Paul', faction: null, bot: null, host: true, ready: false }],
      },
      game: null,
      prompts: [],
      triggers: [],
      own: { chatLines: 0, notes: '' },
    });
  });

  it('is found by its code in any case, with spaces and dashes', async () => {
    const typed = `${host.code.slice(0, 4)}- ${host.code.slice(4)}`.toLowerCase();
    expect((await roomOf(new Client(product.url, typed))).code).toBe(host.code);
  });

  it.each(['Чани', 'ポール・アトレイデス', 'مؤدب', 'Ça va? <b>&"\'', '👩‍👩‍👧 Alia', 'room.*.> {0}:due'])(
    'keeps the name %s whole',
    async (name) => {
      await host.join(name);
      expect((await roomOf(host)).seats.at(-1)?.name).toBe(name);
    },
  );

  it('gives a faction to only one seat, and frees it again', async () => {
    expect(await codeOf(guest.send('chooseFaction', { faction: 'atreides' }))).toBe('conflict');
    expect(await codeOf(host.send('addBot', { level: 'easy', faction: 'fremen' }))).toBe('conflict');
    await host.post('chooseFaction', { faction: null });
    await guest.post('chooseFaction', { faction: 'atreides' });

    expect((await roomOf(host)).seats.map((seat) => seat.faction)).toEqual([null, 'atreides']);
  });

  it('seats six of those who come at the same moment', async () => {
    const arrivals = await Promise.all([...'abcdefg'].map((name) => host.spectator.send('join', { name })));

    expect(arrivals.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 409, 409, 409]);
    expect(new Set((await roomOf(host)).seats.map((seat) => seat.id)).size).toBe(6);
  });

  it('lets the host add, change and remove a bot', async () => {
    const { seat } = await host.post('addBot', { level: 'easy', faction: 'guild' });
    await host.post('changeBot', { level: 'medium' }, { seat });
    expect((await roomOf(host)).seats[2]).toMatchObject({ id: seat, bot: 'medium', faction: 'guild', ready: true });
    await host.post('changeBot', { faction: null }, { seat });
    expect((await roomOf(host)).seats[2]).toMatchObject({ bot: 'medium', faction: null });

    await host.post('removeSeat', {}, { seat });
    expect(await codeOf(host.send('removeSeat', {}, { seat }))).toBe('not-found');
    expect(await codeOf(host.send('changeBot', {}, { seat: guest.seat }))).toBe('forbidden');
    expect((await roomOf(host)).seats).toHaveLength(2);
  });

  it('lets the host remove another person, whose token then opens nothing', async () => {
    expect(await codeOf(host.send('removeSeat', {}, { seat: host.seat }))).toBe('forbidden');
    await host.post('removeSeat', {}, { seat: guest.seat });
    expect((await roomOf(host)).seats).toMatchObject([{ id: host.seat }]);
    expect(await codeOf(guest.send('snapshot'))).toBe('unauthorized');
  });

  it.each([
    ['addBot', { level: 'easy' }],
    ['changeBot', {}],
    ['removeSeat', {}],
    ['changeRules', {}],
    ['start', {}],
  ] as const)('keeps %s for the host', async (route, body) => {
    const { seat } = await host.post('addBot', { level: 'easy' });
    expect(await codeOf(guest.send(route, body, { seat }))).toBe('forbidden');
    expect(await codeOf(guest.spectator.send(route, body, { seat }))).toBe('unauthorized');
  });

  it.each(BotLevel.options)('seats a bot of the level %s', async (level) => {
    const other = await Client.host(host.url);
    expect((await other.send('addBot', { level })).body).toMatchObject({ seat: 's2' });
  });

  it('takes the modules that exist, also one that would have no effect at this table', async () => {
    const modules = ['ix-cards', 'choam-cards', 'tech-tokens', 'stronghold-cards'] as const;
    const other = await Client.host(host.url);
    await other.post('changeRules', { rules: { mode: 'basic', modules: [...modules] } });
    expect((await roomOf(other)).rules.modules).toEqual(modules);
  });

  it('clears readiness when the rules change, but not when only the pace does', async () => {
    await host.post('changeRules', { rules: { mode: 'basic' }, reactMs: 9000 });
    expect(await roomOf(host)).toMatchObject({ reactMs: 9000, botDelayMs: 0, seats: [{}, { ready: true }] });

    await host.post('changeRules', { rules: { mode: 'advanced' } });
    expect(await roomOf(host)).toMatchObject({ rules: { mode: 'advanced' }, seats: [{}, { ready: false }] });
    expect((await host.send('start', {})).body).toMatchObject({ code: 'conflict', detail: 'Not ready yet: Guest 1.' });
  });

  it("passes the host's role on, and closes when the last person leaves", async () => {
    await host.post('addBot', { level: 'easy' });
    const [leaver, watcher] = [await Socket.follow(host), await Socket.follow(host.spectator)];
    await host.post('leave', {});
    expect((await roomOf(guest)).seats).toMatchObject([{ id: guest.seat, host: true }, { host: false }]);
    expect(await codeOf(host.send('snapshot'))).toBe('unauthorized');

    await guest.post('leave', {});
    expect(await codeOf(guest.spectator.send('snapshot'))).toBe('not-found');
    expect(await watcher.closed).toBe(4404);
    expect([4401, 4404]).toContain(await leaver.closed);
  });

  it('keeps its version through a request that changes nothing', async () => {
    const { version } = await host.snapshot();
    expect(await guest.post('ready', { ready: true })).toEqual({ version });
  });
});

describe('starting', () => {
  it('needs two seats', async () => {
    await guest.post('leave', {});
    expect(await codeOf(host.send('start', {}))).toBe('conflict');
  });

  it('deals the factions that nobody chose', async () => {
    await guest.post('chooseFaction', { faction: null });
    for (let bots = 0; bots < 4; bots++) await host.post('addBot', { level: 'easy' });
    await host.post('start', {});

    const { room, game } = await guest.snapshot();
    expect(room.status).toBe('playing');
    expect(room.seats[0].faction).toBe('atreides');
    expect(FACTION_IDS.filter((faction) => room.seats.some((seat) => seat.faction === faction))).toHaveLength(6);
    expect(game?.private?.faction).toBe(room.seats[1].faction);
  });

  it('closes the lobby', async () => {
    await host.post('start', {});
    const late = [
      host.spectator.send('join', { name: 'Late' }),
      host.send('start', {}),
      host.send('addBot', { level: 'easy' }),
      host.send('changeRules', { rules: { mode: 'advanced' } }),
      guest.send('leave', {}),
    ];
    expect(await Promise.all(late.map(codeOf))).toEqual(late.map(() => 'conflict'));
  });
});

describe('an Idempotency-Key', () => {
  it.each([
    ['createRoom', { name: 'Paul' }, 0],
    ['join', { name: 'Chani' }, 1],
    ['addBot', { level: 'easy' }, 1],
    ['leave', {}, -1],
    ['start', {}, 0],
  ] as const)('makes %s count once, however often it is sent', async (route, body, moreSeats) => {
    const send = () => host.send(route, body, { key: `key of ${route}` });
    const [first, ...others] = [...(await Promise.all([send(), send(), send()])), await send()];

    expect(first.status).toBeLessThan(300);
    for (const { status, body } of others) expect({ status, body }).toEqual({ status: first.status, body: first.body });
    expect((await roomOf(host)).seats).toHaveLength(2 + moreSeats);
  });

  it('cannot be used again for another request', async () => {
    const key = 'one key';
    await host.post('createRoom', { name: 'Paul' }, { key });
    await host.post('addBot', { level: 'easy' }, { key });

    expect(await codeOf(host.send('createRoom', { name: 'Feyd' }, { key }))).toBe('conflict');
    expect(await codeOf(host.send('addBot', { level: 'medium' }, { key }))).toBe('conflict');
    expect(await codeOf(host.send('leave', {}, { key }))).toBe('conflict');
    expect((await guest.send('ready', { ready: false }, { key })).status).toBe(200);
  });
});
