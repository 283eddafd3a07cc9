import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { completeRules, ReplayPage, Shields } from '@sietch/contracts';
import { applyPatch } from 'fast-json-patch';
import { RATES } from '../../services/gateway/src/limits/limits';
import { saveRoom } from '../../services/rooms/src/admin/saved-room';
import { Client, readyRoom, startedRoom } from '../support/client';
import { type Plantable, startPlantable } from '../support/planting';
import { outdated, plantPlayed, playWholeGame } from '../support/played-game';
import { playUntil } from '../support/player';
import { BUNDLE, scratchFolder } from '../support/product';

const played = playWholeGame(['atreides', 'harkonnen', 'fremen'], completeRules());
const folder = scratchFolder();
let product: Plantable;
beforeAll(async () => {
  product = await startPlantable();
});
afterAll(() => product.stop().finally(() => rmSync(folder, { recursive: true })));

async function watch(viewer: Client) {
  const [steps, scene] = [[], {}];
  for (;;) {
    const page = ReplayPage.parse((await viewer.send('replay', undefined, { after: steps.length })).body);
    for (const step of page.steps) applyPatch(scene, step.patch);
    steps.push(...page.steps);
    if (page.done) return { scene, entries: steps.flatMap(({ entries }) => entries), warning: page.warning };
  }
}

function replayFile(contents: unknown) {
  const file = join(folder, 'game.json');
  writeFileSync(file, typeof contents === 'string' ? contents : JSON.stringify(contents));
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLE, 'replay', file], { encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const download = (commands?: object[], table = played.game.public) => ({
  ...{ sietch: 'game', format: 1, commands },
  snapshot: { room: { code: 'ABCDEFGH' }, game: { public: table } },
});

it('shows nobody the replay or the commands of a game that is not over', async () => {
  const [waiting] = await readyRoom(product.url, { people: ['emperor', 'guild'] });
  const [host] = await startedRoom(product.url, { people: ['emperor', 'guild'] });
  for (const route of ['replay', 'commands'] as const) {
    for (const viewer of [waiting, host, host.spectator]) expect((await viewer.send(route)).status).toBe(409);
    expect((await new Client(product.url, host.code, 'wrong').send(route)).status).toBe(401);
  }
});

it('replays a game that was played here to its very end, and its commands pass the command line', async () => {
  const [host] = await startedRoom(product.url, { people: ['emperor'], bots: ['guild'] });
  await playUntil(
    host,
    ({ game, prompts }) =>
      game.public.turn >= 1 && game.public.phase === 'bidding' && prompts.some(({ required }) => required),
  );
  await host.post('askUndo', { to: 'answer' });
  await playUntil(host);
  expect((await host.send('orders', { orders: {} })).body.detail).toBe('The game is over.');
  const snapshot = await host.snapshot();

  const { scene, warning } = await watch(host.spectator);
  expect(warning).toBeUndefined();
  expect(scene).toEqual({
    public: snapshot.game.public,
    race: snapshot.game.race,
    secrets: snapshot.game.public.result.secrets,
  });
  expect(snapshot.game.public.result.tallies).toHaveLength(snapshot.game.public.turn);

  const { commands, next } = (await host.send('commands')).body;
  expect((await host.send('commands', undefined, { after: next })).body).toEqual({ commands: [], next });
  expect(replayFile({ sietch: 'game', format: 1, snapshot, commands })).toEqual({
    status: 0,
    output: `${host.code}: all ${next} commands replay. ${snapshot.game.public.result.text}\n`,
  });
}, 60_000);

it('tells private lines too, and leaves out what was undone', async () => {
  const [setup, first] = played.commands;
  const [host] = await plantPlayed(product, played);
  const { scene, entries } = await watch(host);
  expect(entries).toEqual(played.entries);
  expect(entries.some(({ audience }) => audience)).toBe(true);
  expect(scene.secrets).toEqual(Shields.parse(played.game.private));

  const undone = [setup, first, { undo: { keep: 1, people: [] } }];
  const [other] = await plantPlayed(product, { ...played, commands: undone });
  const [untouched] = await plantPlayed(product, { ...played, commands: [setup] });
  expect((await watch(other)).entries).toEqual((await watch(untouched)).entries);
});

it('replays a log as far as the rules still follow it, and says so', async () => {
  const [host] = await plantPlayed(product, outdated(played, 30));
  const { entries, warning } = await watch(host);
  expect(warning).toMatch(/^The replay stops in .+ of turn \d, where today’s rules no longer follow the game\./);
  expect(entries).toEqual(played.entries.slice(0, entries.length));
  expect(entries.length).toBeGreaterThan(10);

  const [other] = await plantPlayed(product, { ...played, commands: played.commands.slice(0, 30) });
  expect((await watch(other)).warning).toMatch(/^The replay ends differently/);
});

describe('sietch replay', () => {
  it('names the command that fails, and what led to it', () => {
    const { status, output } = replayFile(download(outdated(played, 30).commands));
    expect(status).toBe(1);
    expect(output).toMatch(/^ABCDEFGH: command 31 of \d+ fails, in .+\n( {2}after .+\n){5} {2}command .+withdrawn/);
  });

  it('says what differs when the commands lead elsewhere', () => {
    const { status, output } = replayFile(download(played.commands, { ...played.game.public, storm: 99 }));
    expect({ status, output }).toEqual({ status: 1, output: expect.stringContaining('These differ: storm.') });
  });

  it("replays a running game from an operator's export, and not from a player's download", async () => {
    const [{ code }] = await startedRoom(product.url, { people: ['emperor', 'guild'] });
    const lines = [{ sietch: 'rooms', format: 1 }, await saveRoom(code, await product.store.dump(code)), { rooms: 1 }];
    const exported = replayFile(lines.map((line) => JSON.stringify(line)).join('\n'));
    expect(exported).toEqual({ status: 0, output: expect.stringContaining('The game stands in') });
    expect(replayFile(download())).toEqual({ status: 1, output: expect.stringContaining('admin export ABCDEFGH') });
  });

  it.each([
    ['{"sietch":"ga', 'cut short'],
    [{ ...download(), format: 2 }, 'newer Sietch'],
    [{ ...download(), snapshot: {} }, 'damaged at snapshot.room'],
  ])('refuses a bad file in one line (%#)', (contents, why) => {
    expect(replayFile(contents)).toEqual({ status: 1, output: expect.stringMatching(`^error: .*${why}.*\n$`) });
  });
});

it('limits the pages that an address may read, and nothing else', async () => {
  const [host] = await startedRoom(product.url, { people: ['emperor', 'guild'] });
  const answers = await Promise.all(Array.from({ length: 2 * RATES.replays.points + 1 }, () => host.send('replay')));
  expect(answers.map(({ status }) => status)).toContain(429);
  expect((await host.send('snapshot')).status).toBe(200);
});
