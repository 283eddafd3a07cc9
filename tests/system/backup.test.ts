import { randomInt } from 'node:crypto';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MAX_CHAT_LENGTH, Refusal, restore } from '@sietch/contracts';
import { hashText } from '@sietch/platform';
import { Client, startedRoom } from '../support/client';
import { operatorAt, sietchAt, WITH_OPS } from '../support/operator';
import { commandFor, playUntil } from '../support/player';
import { type Product, scratchFolder, startDistributed, startEmbedded } from '../support/product';

const folder = scratchFolder();
const FILE = join(folder, 'backup.jsonl');

let embedded: Product;
let onRedis: Product;
let seats: Client[];
let acknowledged;
let lines: string[];

const at = ({ url }: Product, { code, token, seat }: Client) => new Client(url, code, token, seat);
const stored = async ({ url }: Product) => (await operatorAt(url).call('list', {})).stored;
const everything = (seat: Client) => Promise.all([seat.snapshot(), seat.events(), seat.chat()]);

beforeAll(async () => {
  [embedded, onRedis] = await Promise.all([
    startEmbedded(...WITH_OPS, '--no-rate-limit'),
    startDistributed({ args: WITH_OPS }),
  ]);
  const [running, other] = await startedRoom(embedded.url, { people: ['atreides', 'fremen'] });
  const [finished] = await startedRoom(embedded.url, { people: ['harkonnen'], bots: ['guild'] });
  const command = commandFor(await running.snapshot());
  acknowledged = { command, answer: await running.post('command', command) };
  await running.post('say', { text: 'Between us', to: other.seat });
  await running.post('notes', { text: 'Trust nobody' });
  await playUntil(finished);
  await finished.post('say', { text: 'Well played' });
  seats = [running, other, finished, await Client.host(embedded.url, { name: 'ムアッディブ' })];
  expect(await sietchAt(embedded.url, 'admin', 'backup', FILE)).toMatchObject({ status: 0, error: '' });
  lines = readFileSync(FILE, 'utf8').trimEnd().split('\n');
});
afterAll(async () => {
  await Promise.all([embedded?.stop(), onRedis?.stop()]);
  rmSync(folder, { recursive: true });
});

/** The file with its running game changed, under a checksum that fits. */
function resaved(change) {
  return lines.map((line) => {
    const { code, data } = JSON.parse(line);
    if (code !== seats[0].code) return line;
    const room = JSON.parse(gunzipSync(Buffer.from(data, 'base64')).toString());
    const game = JSON.parse(room.game);
    change(room, game);
    const changed = gzipSync(JSON.stringify({ ...room, game: JSON.stringify(game) })).toString('base64');
    return JSON.stringify({ code, data: changed, sha256: hashText(changed) });
  });
}

async function* each(texts: string[]) {
  yield* texts;
}

it('writes a backup for its owner alone, and never over another file', async () => {
  expect(statSync(FILE).mode & 0o777).toBe(0o600);
  expect((await sietchAt(embedded.url, 'admin', 'backup', FILE)).error).toContain('exists already');
});

it.each([
  ['empty', () => [], 'It is empty.'],
  ['of another kind', () => ['code,name'], 'It is not a file of Sietch rooms.'],
  ['of a newer format', () => lines.with(0, '{"sietch":"rooms","format":2}'), 'a newer Sietch'],
  ['cut short', () => lines.slice(0, -1), 'It is cut short.'],
  ['without one of its rooms', () => lines.toSpliced(1, 1), 'It should have 3 rooms, and has 2.'],
  ['with half a line', () => lines.with(3, lines[3].slice(0, 99)), 'Line 4 is damaged.'],
  ['with one letter changed', () => lines.with(3, lines[3].replace('H4sI', 'H4sJ')), 'is damaged.'],
  ['with a newer room', () => resaved((room) => room.format++), 'a newer Sietch'],
  ['with a newer game', () => resaved((_room, game) => game.format++), 'a newer Sietch'],
  ['with a game that cannot go on', () => resaved((_room, { game }) => (game.agenda = [{ kind: '?' }])), 'is damaged.'],
  ['with a broken table', () => resaved((room) => (room.table = '{}')), 'is damaged.'],
  ['with a broken summary', () => resaved((room) => (room.summary = '{}')), 'is damaged.'],
])('refuses by name a file that is %s, and writes nothing', async (_what, spoiled, words) => {
  const restored = restore(operatorAt(onRedis.url), { name: 'old.jsonl', lines: () => each(spoiled()) });

  await expect(restored).rejects.toThrow(/^Nothing was restored from old\.jsonl\. /);
  await expect(restored).rejects.toThrow(words);
  expect(await stored(onRedis)).toBe(0);
});

it('says how far a restore came before the server was lost, and how to finish it', async () => {
  let imports = 0;
  const call = async (name) => {
    if (name === 'import' && ++imports > 2) throw new Refusal('unavailable', 'Cannot reach Sietch.');
    return { vacancy: 'free' };
  };

  await expect(restore({ call }, { name: 'old.jsonl', lines: () => each(lines) })).rejects.toThrow(
    /old\.jsonl stopped after 2 of its 3 rooms\. Cannot reach Sietch\..*--keep-existing/,
  );
});

it('moves every room from the embedded store to Redis, where tokens and command ids still hold', async () => {
  const asWindowsSavesIt = join(folder, 'my backup.jsonl');
  writeFileSync(asWindowsSavesIt, `\ufeff${lines.join('\r\n')}\r\n\r\n`);
  expect((await sietchAt(onRedis.url, 'admin', 'restore', asWindowsSavesIt)).out).toContain('Rooms restored: 3.');

  for (const seat of seats) expect(await everything(at(onRedis, seat))).toEqual(await everything(seat));
  expect(await at(onRedis, seats[0]).post('command', acknowledged.command)).toEqual(acknowledged.answer);
  expect((await sietchAt(onRedis.url, 'admin', 'restore', FILE)).out).toContain('Already there: 3.');
});

it('never overwrites a room that has been played on since', async () => {
  const moved = seats.slice(0, 2).map((seat) => at(onRedis, seat));
  await Promise.all(moved.map((seat) => playUntil(seat)));

  expect((await sietchAt(onRedis.url, 'admin', 'restore', FILE)).error).toContain(`another room ${moved[0].code}`);
  expect((await sietchAt(onRedis.url, 'admin', 'restore', FILE, '--keep-existing')).status).toBe(0);
  expect((await moved[0].snapshot()).room.status).toBe('finished');
});

it('exports one room from Redis, for the embedded store to import', async () => {
  const [seat] = await startedRoom(onRedis.url, { people: ['emperor', 'guild'] });
  const path = join(folder, 'room.jsonl');
  await sietchAt(onRedis.url, 'admin', 'export', seat.code, path);
  await sietchAt(embedded.url, 'admin', 'import', path);

  expect(await everything(at(embedded, seat))).toEqual(await everything(seat));
  const { entries } = await operatorAt(embedded.url).call('journal', {});
  expect(entries).toMatchObject([{ action: 'import', room: seat.code }, { action: 'backup' }]);
});

it('backs up a room with more chat than fits, of which only the oldest lines lose their words', async () => {
  const [talker, listener] = await startedRoom(embedded.url, { people: ['emperor', 'guild'] });
  const noise = () => String.fromCharCode(...Array.from({ length: MAX_CHAT_LENGTH }, () => randomInt(0x4e00, 0x9fff)));
  for (let line = 0; line < 750; line++)
    await talker.post('say', { text: noise(), to: line % 2 ? listener.seat : null });
  const path = join(folder, 'talkative.jsonl');
  expect(await sietchAt(embedded.url, 'admin', 'backup', path)).toMatchObject({ status: 0, error: '' });
  await sietchAt(onRedis.url, 'admin', 'restore', path, '--keep-existing');

  for (const reader of [listener, talker.spectator]) {
    const [snapshot, events, said] = await everything(reader);
    const text = expect.stringContaining('left out of a backup');
    const restored = await everything(at(onRedis, reader));
    const lost = restored[2].findIndex((line, index) => line.text === said[index].text);
    expect(restored).toEqual([snapshot, events, said.map((line, index) => (index < lost ? { ...line, text } : line))]);
    expect(lost).toBeLessThan(said.length / 2);
  }
});
