import { randomUUID } from 'node:crypto';
import { createRng, randomAnswer } from '@sietch/bots';
import { RedisStore } from '@sietch/platform';
import { apply } from '@sietch/rules';
import { nestedEntry } from '../../apps/cli/src/simulate/rare/ambassadors';
import { positions as discovery } from '../../apps/cli/src/simulate/rare/discovery';
import { positions as nexusCards } from '../../apps/cli/src/simulate/rare/nexus-cards';
import { silence } from '../support/adapters';
import { inspect, type Inspector } from '../support/inspector';
import { plant } from '../support/planting';
import { type Distributed, startDistributed } from '../support/product';

let cluster: Distributed;
let store: RedisStore;
let inspector: Inspector;

beforeAll(async () => {
  cluster = await startDistributed({ engines: 2 });
  store = await RedisStore.open({ url: cluster.servers.redisUrl() }, silence);
  inspector = await inspect(cluster.servers.redisUrl());
});
afterAll(async () => {
  await Promise.all([store?.close(), inspector?.redis.close()]);
  await cluster.stop();
});

const restartEngines = () =>
  Promise.all(cluster.engines.map((engine) => engine.stop('SIGKILL').then(() => engine.start())));

/** The form with only the wanted option left in each of the choices named. */
const narrowed = (form, wanted) =>
  form.map((field) => {
    const options = field.options?.filter(({ id }) => !(field.name in wanted) || id === wanted[field.name]);
    return {
      ...field,
      options: options?.map((option) => ({ ...option, fields: narrowed(option.fields ?? [], wanted) })),
    };
  });

/**
 * Each question gets two commands at once, each sent twice, whose answers differ in all that is left open. Then every
 * engine is killed, and both are sent again. Returns how often each kind of event was logged.
 */
async function playContested({ game }, questions: [faction: string, kind: string, wanted?: object][]) {
  const seats = await plant(cluster.url, store, game);
  const expected = [];
  for (const [faction, kind, wanted = {}] of questions) {
    const seat = seats[faction];
    const [prompt] = (await seat.snapshot()).prompts;
    expect(prompt.kind).toBe(kind);
    const rivals = ['one', 'other'].map((seed) => ({
      id: randomUUID(),
      prompt: prompt.id,
      answer: randomAnswer(narrowed(prompt.form, wanted), createRng(seed)),
    }));
    const sendAll = (commands) => Promise.all(commands.map((command) => seat.persist('command', command)));
    const first = await sendAll([...rivals, ...rivals]);
    await restartEngines();
    const again = await sendAll(rivals);

    const won = first.findIndex(({ status }) => status === 200);
    const outcomes = rivals.map((_, n) =>
      n === won ? first[won].body : expect.objectContaining({ code: 'stale-prompt' }),
    );
    expect([...first, ...again].map(({ body }) => body)).toEqual([...outcomes, ...outcomes, ...outcomes]);
    expected.push(...apply(game, faction, rivals[won]).filter(({ audience }) => !audience));
  }

  const { code } = seats.spectator;
  expect((await inspector.match(code)).game).toEqual(JSON.parse(JSON.stringify(game)));
  expect(await inspector.commands(code)).toHaveLength(1 + questions.length);
  const logged = (await seats.spectator.events()).slice(-expected.length);
  expect(logged.map(({ text }) => text)).toEqual(expected.map(({ text }) => text));
  return (...kinds: string[]) => kinds.map((kind) => logged.filter((event) => event.kind === kind).length);
}

describe('through restarts, duplicates and competing commands, each takes effect once', () => {
  it("ENTRY-5 AMBFRE-13 an Ambassador's relocation, with Sandmaster, an intrusion and Terror inside another entry", async () => {
    const countsOf = await playContested(nestedEntry(), [
      ['ecaz', 'journey.details', { action: 'go', 'pile:carthag': 'take' }],
      ['bene-gesserit', 'bene-gesserit.intrusion', { action: 'flip' }],
      ['moritani', 'terror.entry', { action: 'reveal' }],
      ['moritani', 'terror.robbery', { action: 'spice' }],
      ['moritani', 'terror.entry', { action: 'skip' }],
      ['emperor', 'move.group', { action: 'skip' }],
    ]);
    expect(countsOf('forces.relocated', 'sandmaster.collected', 'advisors.flipped', 'terror.robbed')).toEqual([
      1, 1, 1, 1,
    ]);
  });

  it('DISC-9 a Great Maker vote', async () => {
    const countsOf = await playContested(discovery['a Great Maker vote'](), [
      ['fremen', 'discovery.vote', { action: 'yes' }],
      ['guild', 'discovery.vote'],
      ['emperor', 'discovery.vote', { action: 'yes' }],
    ]);
    expect(countsOf('discovery.voted', 'discovery.tallied', 'nexus.opened')).toEqual([3, 1, 1]);
  });

  it('NXFRE-8 a remote ride', async () => {
    const countsOf = await playContested(nexusCards['a worm in an empty territory'](), [
      ['fremen', 'window', { react: 'nexus-card' }],
      ['fremen', 'nexus-card.remoteRide', { action: 'ride', from: 'south-mesa' }],
      ['fremen', 'nexus-card.remoteRiders', { action: 'ride' }],
    ]);
    expect(countsOf('nexus-card.played', 'forces.relocated')).toEqual([1, 1]);
  });

  it('DISC-19 a Card Stash, and its forced discard', async () => {
    const countsOf = await playContested(discovery['a Card Stash found with a full hand'](), [
      ['emperor', 'discovery.inspect', { action: 'reveal' }],
      ['emperor', 'hand.discard'],
    ]);
    expect(countsOf('discovery.revealed', 'card.shed')).toEqual([1, 1]);
  });
});
