import type { Snapshot } from '@sietch/contracts';
import { readyRoom, startedRoom } from '../support/client';
import { commandFor, isAsked, playUntil, watchUntil } from '../support/player';
import { type Embedded, startEmbedded } from '../support/product';
import { Socket } from '../support/socket';

let product: Embedded;
beforeAll(async () => {
  product = await startEmbedded();
});
afterAll(() => product.stop());

const turnIs = (turn: number) => (snapshot: Snapshot) =>
  (snapshot.game?.public.turn ?? 0) >= turn || snapshot.room.status === 'finished';

describe('a game on the embedded server', () => {
  it.each(['basic', 'advanced'] as const)(
    'streams each viewer patches and events that add up to its own snapshot and log, from lobby to result (%s)',
    async (mode) => {
      const bots = ['bene-gesserit', 'emperor', 'guild', 'harkonnen'] as const;
      const people = await readyRoom(product.url, { people: ['atreides', 'fremen'], bots: [...bots], rules: { mode } });
      const viewers = [...people, people[0].spectator];
      const sockets = await Promise.all(viewers.map(Socket.follow));
      await people[0].post('changeRules', { botDelayMs: 1 });
      await people[0].post('start', {});
      await Promise.all(people.map((person) => playUntil(person)));

      for (const [index, viewer] of viewers.entries()) {
        const [socket, last, log] = [sockets[index], await viewer.snapshot(), await viewer.events()];
        expect(await socket.reach(last.version)).toEqual(last);
        expect(socket.all('snapshot')).toHaveLength(1);
        expect(socket.events).toEqual(log);
        expect(log.map(({ n }) => n)).toEqual(log.map((_event, at) => at + 1));
        const own = last.game?.private?.faction;
        expect(log.filter(({ audience }) => audience && !(own && audience.includes(own)))).toEqual([]);
        await socket.close();
      }
      expect(product.output).toEqual([]);
    },
  );

  it('counts a command once, whether it comes again by socket or by HTTP', async () => {
    const [seat] = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
    const socket = await Socket.follow(seat);
    const command = commandFor(socket.snapshot);
    socket.send({ type: 'command', ...command });
    socket.send({ type: 'command', ...command });
    const { version } = await socket.nth('ack', 2);

    expect(socket.messages.slice(1)).toMatchObject([
      { type: 'update', version },
      { type: 'ack', id: command.id, version },
      { type: 'ack', id: command.id, version },
    ]);
    expect(await seat.post('command', command)).toEqual({ version });
    expect((await seat.send('command', { ...command, answer: {} })).body.code).toBe('conflict');
    expect((await seat.send('command', { ...command, id: 'another' })).body.code).toBe('stale-prompt');
    await socket.close();
  });

  it('lets two seats use the same command id', async () => {
    const people = await startedRoom(product.url, { people: ['atreides', 'emperor'] });
    for (const person of people) await person.post('command', { ...commandFor(await person.snapshot()), id: '1' });
    for (const person of people) expect((await person.snapshot()).game?.private?.traitors).toHaveLength(1);
  });

  it('holds bots back while there is something to read', async () => {
    const [host] = await startedRoom(product.url, {
      people: ['atreides'],
      bots: ['emperor', 'guild'],
      botDelayMs: 60_000,
    });
    await host.post('command', commandFor(await host.snapshot()));
    expect((await host.snapshot()).game?.public.waitingFor.toSorted()).toEqual(['emperor', 'guild']);
  });
});

describe('the embedded store', () => {
  it.each(['SIGKILL', 'SIGTERM'] as const)('keeps a game, its receipts and its bots going after %s', async (signal) => {
    const [host] = await startedRoom(product.url, { people: ['atreides'], bots: ['emperor', 'guild', 'fremen'] });
    const made = await host.post('createRoom', { name: 'Paul' }, { key: signal });
    await playUntil(host, turnIs(1));
    const command = commandFor(await watchUntil(host, isAsked));
    const accepted = await host.post('command', command);
    const log = await host.events();

    await product.server.stop(signal);
    await product.server.start();

    expect(await host.post('command', command)).toEqual(accepted);
    expect(await host.post('createRoom', { name: 'Paul' }, { key: signal })).toEqual(made);
    expect((await host.events()).slice(0, log.length)).toEqual(log);
    await playUntil(host, turnIs(3));
  });

  it('says goodbye to sockets when it stops', async () => {
    const [host] = await readyRoom(product.url, { people: ['atreides'] });
    const socket = await Socket.follow(host);
    await product.server.stop();

    expect(await socket.closed).toBe(1001);
  });
});
