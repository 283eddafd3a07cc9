import { randomUUID } from 'node:crypto';
import { ABSENT_AFTER_MS, MAX_DEVICES, MAX_SEAT_REQUESTS } from '@sietch/contracts';
import { idleAnswer } from '@sietch/rules/testing';
import { MAX_SEATS_ISSUED } from '../../services/rooms/src/seating';
import { Client, startedRoom } from '../support/client';
import { ageCalls, type Plantable, rewriteTable, startPlantable } from '../support/planting';
import { Socket } from '../support/socket';
import { until } from '../support/until';

let product: Plantable;

beforeAll(async () => {
  product = await startPlantable();
});
afterAll(() => product.stop());

/** The game waits for both to choose a traitor. */
const twoPeople = () => startedRoom(product.url, { people: ['atreides', 'emperor'] });

async function redeem({ url, code, spectator }: Client, pass: string, name?: string) {
  const { token, seat } = await spectator.post('redeem', { pass, name });
  return new Client(url, code, token, seat);
}
const secondDevice = async (seat: Client) => redeem(seat, (await seat.post('pass', {})).pass);
const refusal = async (...[client, ...request]: [Client, ...Parameters<Client['send']>]) => {
  const { status, body } = await client.send(...request);
  return `${status} ${body.detail}`;
};
const told = (viewer: Client, text: string) =>
  until(text, async () => (await viewer.events()).some((event) => event.text === text));

async function firstCommand(seat: Client) {
  const { id, form } = (await seat.snapshot()).prompts.find(({ required }) => required);
  return { id: 'first', prompt: id, answer: idleAnswer(form) };
}

describe('another device', () => {
  it('gets the seat from a pass that works once, is stored as a hash, and is seen by nobody else', async () => {
    const [host, guest] = await twoPeople();
    const before = await guest.snapshot();
    const [made, used] = [{ key: randomUUID() }, { key: randomUUID() }];
    const issued = await host.post('pass', {}, made);
    const { pass } = issued;
    expect(await host.post('pass', {}, made)).toEqual(issued);
    expect((await new Client(host.url, host.code, pass).send('snapshot')).status).toBe(401);

    const admission = await host.spectator.post('redeem', { pass, device: 'Phone' }, used);
    expect(await host.spectator.post('redeem', { pass, device: 'Phone' }, used)).toEqual(admission);
    expect(await refusal(host.spectator, 'redeem', { pass })).toMatch(/^401 This link has been used/);
    const phone = new Client(host.url, host.code, admission.token);
    expect(await phone.snapshot()).toEqual(await host.snapshot());
    expect((await phone.send('devices')).body.devices).toMatchObject([
      { current: false },
      { name: 'Phone', current: true },
    ]);

    expect(await guest.snapshot()).toEqual(before);
    const kept = JSON.stringify([await product.store.dump(host.code), product.output]);
    for (const secret of [pass, admission.token]) expect(kept).not.toContain(secret);
  });

  it('is refused a pass that was replaced, revoked or left too long', async () => {
    const [host] = await twoPeople();
    const spoilers = [
      () => host.post('pass', {}),
      () => host.post('revoke', {}),
      () => rewriteTable(product.store, host.code, ({ seats }) => (seats[0].pass.expiresAt = Date.now())),
    ];
    for (const spoil of spoilers) {
      const { pass } = await host.post('pass', {});
      await spoil();
      expect(await refusal(host.spectator, 'redeem', { pass })).toMatch(/^401/);
    }
  });

  it("counts a command's id or a key once within the seat, even after the device that sent it is revoked", async () => {
    const [host] = await twoPeople();
    const phone = await secondDevice(host);
    const command = await firstCommand(host);
    const [one, other] = await Promise.all([host, phone].map((device) => device.post('command', command)));
    expect(other).toEqual(one);

    const key = randomUUID();
    expect(await phone.post('pass', {}, { key })).toEqual(await host.post('pass', {}, { key }));

    await phone.post('revoke', { device: 1 });
    expect(await phone.post('command', command)).toEqual(one);
    expect(await refusal(phone, 'command', { ...command, prompt: 'another' })).toMatch(/^409 That id/);
    expect(await refusal(host, 'command', command)).toMatch(/^401/);
  });

  it('is sent nothing from the moment that it is revoked, while the other goes on', async () => {
    const [host] = await twoPeople();
    const phone = await secondDevice(host);
    const [lost, kept] = await Promise.all([phone, host].map((device) => Socket.follow(device)));
    const { version, own } = await phone.snapshot();
    const poll = phone.send('snapshot', undefined, { after: version });
    const { pass } = await phone.post('pass', {});

    await host.post('revoke', { device: own.devices[1] });
    const noted = await host.post('notes', { text: 'a secret' });

    expect(await lost.closed).toBe(4401);
    expect(lost.messages.map(({ type }) => type)).toEqual(['snapshot', 'error']);
    expect((await poll).status).toBe(401);
    expect(await refusal(host.spectator, 'redeem', { pass })).toMatch(/^401/);
    expect(await kept.reach(noted.version)).toEqual(await host.snapshot());
    await kept.close();
  });

  it('is held to the limits, and a seat never loses its last', async () => {
    const [host, guest] = await twoPeople();
    expect(await refusal(host, 'revoke', { device: 1 })).toMatch(/^409 .*only device/);
    for (let count = 1; count < MAX_DEVICES; count++) await secondDevice(host);
    expect(await refusal(host, 'pass', {})).toMatch(/^409 .*Sign one out/);
    await rewriteTable(product.store, host.code, ({ seats }) => (seats[1].requests = MAX_SEAT_REQUESTS));
    expect(await refusal(guest, 'pass', {})).toMatch(/^409 .*a room allows/);
  });
});

describe('an absent seat', () => {
  it('is played by a bot until its person takes it back, and the table is told', async () => {
    const [host, guest] = await twoPeople();
    const socket = await Socket.follow(host);
    expect(await refusal(guest, 'giveToBot', {}, { seat: host.seat })).toMatch(/^403/);
    await guest.post('giveToBot', { level: 'easy' }, { seat: guest.seat });
    await until('the bot to answer', async () => !(await host.snapshot()).game.public.waitingFor.includes('emperor'));
    expect(await refusal(guest, 'orders', { orders: {} })).toMatch(/^403 A bot/);

    await guest.post('comeBack', {});
    await told(host.spectator, 'Guest 1 took their seat back from the bot.');
    expect((await host.events()).filter(({ kind }) => kind.startsWith('seat.'))).toHaveLength(2);
    const latest = await host.snapshot();
    expect(await socket.reach(latest.version)).toEqual(latest);
    await socket.close();
  });

  it('goes to a bot only after a call has gone unanswered while the game waits for it', async () => {
    const [host, guest] = await twoPeople();
    const at = { seat: guest.seat };
    const give = () => refusal(host, 'giveToBot', {}, at);
    expect(await give()).toMatch(/^409 Call Guest 1 first/);
    await host.post('call', {}, at);
    expect(await give()).toBe('409 Guest 1 has 2 more minutes to answer the call.');
    await ageCalls(product.store, host.code, ABSENT_AFTER_MS.bot);
    await guest.post('comeBack', {});
    expect(await give()).toMatch(/^409 Call/);

    await host.post('call', {}, at);
    await ageCalls(product.store, host.code, ABSENT_AFTER_MS.bot);
    await host.post('giveToBot', {}, at);
    await told(guest, 'Host gave the seat of Guest 1, who did not answer, to a bot.');
    expect(await refusal(host, 'offer', {}, at)).toBe('409 Guest 1 has 8 more minutes to answer the call.');

    await ageCalls(product.store, host.code, ABSENT_AFTER_MS.newcomer);
    const { pass } = await host.post('offer', {}, at);
    await guest.post('comeBack', {});
    expect(await refusal(host.spectator, 'redeem', { pass, name: 'Late' })).toMatch(/^401/);
  });

  it('is not one whose person has answered', async () => {
    const [host, guest] = await twoPeople();
    await host.post('call', {}, { seat: guest.seat });
    await guest.post('command', await firstCommand(guest));
    await ageCalls(product.store, host.code, ABSENT_AFTER_MS.bot);
    expect(await refusal(host, 'giveToBot', {}, { seat: guest.seat })).toBe('409 The game is not waiting for Guest 1.');
  });

  it("gives a newcomer the faction, and none of the last person's notes, whispers, ids or sockets", async () => {
    const [host, guest] = await twoPeople();
    await guest.post('notes', { text: 'mine' });
    await host.post('say', { text: 'old whisper', to: guest.seat });
    await host.post('say', { text: 'to all' });
    await guest.post('command', await firstCommand(guest));
    await guest.post('giveToBot', {}, { seat: guest.seat });
    const { pass } = await guest.post('offer', {}, { seat: guest.seat });
    const { game } = await guest.snapshot();
    const socket = await Socket.follow(guest);

    expect(await refusal(host.spectator, 'redeem', { pass })).toMatch(/^400 .*name/);
    const newcomer = await redeem(host, pass, 'Irulan');
    expect(await socket.closed).toBe(4401);
    await told(host, 'Irulan took over the seat of Guest 1.');
    await host.post('say', { text: 'new whisper', to: guest.seat });
    expect(await newcomer.snapshot()).toMatchObject({
      own: { notes: '', chatLines: 2 },
      game: { private: game.private },
    });
    expect((await newcomer.send('chat')).body.lines).toMatchObject([{ text: 'to all' }, { text: 'new whisper', n: 2 }]);
    expect((await newcomer.send('command', { id: 'first', prompt: 'none', answer: {} })).body.code).toBe(
      'stale-prompt',
    );
  });

  it("lets a latecomer take a bot's seat, and follow it by patches", async () => {
    const [host] = await startedRoom(product.url, { people: ['atreides'], bots: ['emperor'] });
    const newcomer = await redeem(host, (await host.post('offer', {}, { seat: 's2' })).pass, 'Irulan');
    const socket = await Socket.follow(newcomer);
    await told(host, 'Irulan took over the seat of Bot 1.');
    await host.post('command', await firstCommand(host));
    const latest = await newcomer.snapshot();
    expect(await socket.reach(latest.version)).toEqual(latest);
    await socket.close();
  });

  it("passes an absent host's role to whoever asks, once a call has gone unanswered", async () => {
    const [host, guest] = await twoPeople();
    await guest.post('call', {}, { seat: host.seat });
    expect(await refusal(guest, 'replaceHost', {})).toMatch(/^409 Host has 2 more minutes/);
    await ageCalls(product.store, host.code, ABSENT_AFTER_MS.bot);
    await guest.post('replaceHost', {});
    await guest.post('giveToBot', {}, { seat: host.seat });
    expect((await host.snapshot()).room.seats).toMatchObject([{ host: false, away: true }, { host: true }]);
  });

  it("respects an operator's pause and hand-over, though a device can always be revoked", async () => {
    const [host] = await twoPeople();
    await secondDevice(host);
    await rewriteTable(product.store, host.code, ({ seats }) => Object.assign(seats[0], { bot: 'easy', held: true }));
    expect(await refusal(host, 'comeBack', {})).toMatch(/^403 The server's operator/);
    await rewriteTable(product.store, host.code, (table) => (table.hold = 'paused'));
    expect(await refusal(host, 'pass', {})).toMatch(/^503/);
    await host.post('revoke', { device: 1 });
  });
});

it('a lobby seats only so many people in all, however many of them leave', async () => {
  const host = await Client.host(product.url);
  await rewriteTable(product.store, host.code, (table) => (table.seatsIssued = MAX_SEATS_ISSUED - 1));
  await (await host.join('Last')).post('leave', {});
  expect(await refusal(host.spectator, 'join', { name: 'Late' })).toMatch(/^409 This room has given out 200 seats/);
});

describe('the lists', () => {
  const isListed = async ({ url, code }: Client) => {
    const { tables } = (await new Client(url).send('openTables')).body;
    expect((await product.store.listed(100)).sort()).toEqual(tables.map((table) => table.code).sort());
    return tables.some((table) => table.code === code);
  };

  it('show a lobby only while its host lists it and it has a free seat', async () => {
    const host = await Client.host(product.url, { withBots: Array(4).fill({ level: 'easy' }) });
    expect(await isListed(host)).toBe(false);
    await host.post('changeRules', { listed: true });
    expect(await isListed(host)).toBe(true);
    const guest = await host.join('Sixth');
    expect(await isListed(host)).toBe(false);
    await guest.post('leave', {});
    expect(await isListed(host)).toBe(true);
    await host.post('start', {});
    await host.post('say', { text: 'begun' });
    expect(await isListed(host)).toBe(false);
  });

  it('say whose move it is in the games of the tokens given, and nothing for a wrong one', async () => {
    const [host, guest] = await twoPeople();
    await guest.post('command', await firstCommand(guest));
    const { code } = host;
    const wrong = [
      { code, token: 'wrong' },
      { code: 'AAAAAAAA', token: host.token },
      { code: '*', token: 'x' },
    ];
    const seats = [{ code, token: host.token }, ...wrong, { code, token: guest.token }];
    const { tables } = await new Client(product.url).post('ownTables', { seats });
    expect(tables).toMatchObject([
      { code, you: host.seat, yourMove: true, status: 'playing' },
      { you: guest.seat, yourMove: false, game: { waitingFor: ['atreides'] } },
    ]);
    expect(JSON.stringify(tables)).not.toMatch(/asked|Hash/);
  });
});
