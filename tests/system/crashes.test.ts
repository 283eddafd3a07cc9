import type { CommandBody, FactionId, Snapshot } from '@sietch/contracts';
import type { Part } from '../../apps/cli/src/cluster/part';
import { type Client, startedRoom } from '../support/client';
import { inspect, type Inspector, replay } from '../support/inspector';
import { connectAs } from '../support/nats';
import { commandFor, isAsked, isOver, playUntil, watchUntil } from '../support/player';
import { type Distributed, startDistributed } from '../support/product';
import { Socket } from '../support/socket';
import { until } from '../support/until';

const PEOPLE: FactionId[] = ['atreides', 'fremen'];
const BOTS: FactionId[] = ['bene-gesserit', 'emperor', 'guild', 'harkonnen'];

let cluster: Distributed;
let inspector: Inspector;

beforeAll(async () => {
  cluster = await startDistributed({ engines: 2, workers: 2 });
  inspector = await inspect(cluster.servers.redisUrl());
});
afterAll(async () => {
  inspector?.redis.destroy();
  await cluster.stop();
});

const readiness = async () => (await fetch(`${cluster.url}/readyz`)).status;

/** Each acknowledged command is in the log once and in order, the log leads to the saved game, and that is over. */
async function expectNothingLost(code: string, acknowledged: CommandBody[][]) {
  const commands = await inspector.commands(code);
  for (const [index, faction] of PEOPLE.entries()) {
    const logged = commands.flatMap((command) =>
      'reply' in command && command.by === 'person' && command.faction === faction ? [command.reply] : [],
    );
    expect(logged).toEqual(acknowledged[index].map(({ prompt, answer }) => ({ prompt, answer })));
  }
  const { game } = await inspector.match(code);
  expect(replay(commands)).toEqual(game);
  expect(game.public.winners).not.toEqual([]);
  await until('the room to be packed', async () => (await inspector.due(code)) === null);
  expect(await inspector.commands(code)).toEqual(commands);
}

/** Plays a game to its end. Each blow falls while it is being played, a few of the host's commands after the last. */
async function playThrough(blows: (() => Promise<unknown>)[]) {
  const [host, guest] = await startedRoom(cluster.url, { people: PEOPLE, bots: BOTS });
  const hostPlays = async () => {
    const acknowledged: CommandBody[] = [];
    for (const blow of blows) {
      const { version } = await host.snapshot();
      const movedBy = (steps: number) => (snapshot: Snapshot) =>
        isOver(snapshot) || snapshot.version >= version + steps;
      acknowledged.push(...(await playUntil(host, movedBy(2))));
      expect(isOver(await host.snapshot())).toBe(false);
      const [played] = await Promise.all([playUntil(host, movedBy(10)), blow()]);
      acknowledged.push(...played);
    }
    return [...acknowledged, ...(await playUntil(host))];
  };
  await expectNothingLost(host.code, await Promise.all([hostPlays(), playUntil(guest)]));
}

const killAndRestart = (part: Part) => async () => {
  await part.stop('SIGKILL');
  await part.start();
};

describe('a game loses nothing, and ends', () => {
  it('when each engine in turn is killed', () => playThrough(cluster.engines.map(killAndRestart)));

  it('when each AI worker in turn is killed', () => playThrough(cluster.workers.map(killAndRestart)));

  it('when NATS, Redis and the gateway are killed', () =>
    playThrough([...cluster.servers.parts, cluster.gateway].map(killAndRestart)));
});

describe('the due set', () => {
  beforeEach(() => until('the cluster to be ready', async () => (await readiness()) === 200));

  it('wakes the bots whose requests were lost, though the engine that sent them is gone too', async () => {
    await Promise.all(cluster.workers.map((worker) => worker.stop('SIGKILL')));
    const [host] = await startedRoom(cluster.url, { people: ['atreides'], bots: ['emperor', 'guild'] });
    const socket = await Socket.follow(host);
    await host.post('command', commandFor(socket.snapshot));
    expect(await readiness()).toBe(503);

    await Promise.all(cluster.engines.map((engine) => engine.stop('SIGKILL')));
    const refused = await host.send('snapshot');
    expect([refused.body.code, refused.headers.get('retry-after')]).toEqual(['unavailable', '1']);
    expect(await inspector.commands(host.code)).toHaveLength(2);
    expect(await inspector.due(host.code)).not.toBeNull();

    await Promise.all([...cluster.engines, ...cluster.workers].map((part) => part.start()));
    await until('the bots to answer', () => socket.snapshot.game?.public.phase !== 'setup');
    await socket.close();
  });
});

it('keeps tokens out of the store, the logs and every request, and all but its own view from a bot', async () => {
  // No one user may hear everything, so each service's own user listens to what that service may.
  const heard: { subject: string; text: string }[] = [];
  const listen = async ([service, ...subjects]) => {
    const spy = await connectAs(cluster.servers, service);
    const callback = (_error, message) => heard.push({ subject: message.subject, text: message.string() });
    for (const subject of subjects) spy.subscribe(subject, { callback });
    await spy.flush();
    return spy;
  };
  const spies = await Promise.all(
    [
      ['gateway', '_INBOX.gateway.>', 'room.*', 'trace.>'],
      ['rooms', '_INBOX.rooms.>', 'rooms.>'],
      ['engine', '_INBOX.engine.>', 'engine.>'],
      ['ai', 'ai.>'],
    ].map(listen),
  );

  const people: Client[] = await startedRoom(cluster.url, { people: PEOPLE, bots: BOTS });
  for (const person of people) await person.post('command', commandFor(await watchUntil(person, isAsked)));
  await Promise.all(spies.map((spy) => spy.drain()));

  // A new seat's token comes back in the one reply that hands it over.
  const messages = heard.filter(
    ({ subject, text }) => !(subject.startsWith('_INBOX.gateway.') && text.includes('"token"')),
  );
  const kept = JSON.stringify([messages, cluster.output, await inspector.everything()]);
  for (const { token } of people) expect(kept).not.toContain(token);

  const { game } = await inspector.match(people[0].code);
  const requests = heard.filter(({ subject }) => subject === 'ai.decide');
  expect(requests).not.toEqual([]);
  for (const { text } of requests) {
    const { decision } = JSON.parse(text).data;
    expect(Object.keys(decision).sort()).toEqual(['memory', 'private', 'prompts', 'public', 'steps', 'triggers']);
    expect(BOTS).toContain(decision.private.faction);
    expect(text).not.toContain(game.sealed.random.seed);
  }
});
