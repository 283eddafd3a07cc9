import { randomBytes } from 'node:crypto';
import { completeRules } from '@sietch/contracts';
import { onceByKey } from '@sietch/platform';
import { openRoom, saveRoom } from './saved-room';

const code = 'ARRAKEEN';
const table = JSON.stringify({
  revision: 1,
  rules: completeRules(),
  botDelayMs: 0,
  reactMs: 0,
  seats: [],
  seatsIssued: 0,
});

function receiptsOf(action: string, count: number) {
  const requests = Array.from({ length: count }, (_, n) => ({ code, tokenHash: 'a', key: `${action} ${n}`, body: n }));
  const named = requests.map((request) => onceByKey(action, request));
  return Object.fromEntries(named.map(({ id, content }, version) => [id, JSON.stringify([content, { version }])]));
}

const dumpOf = (logs, receipts = {}) => ({
  record: { format: 1, table, game: null, summary: null },
  logs: { commands: [], events: [], secrets: [], chat: [], ...logs },
  receipts,
});

it('keeps all receipts of a room that fits', async () => {
  const dump = dumpOf({}, receiptsOf('say', 10));
  expect((await openRoom(await saveRoom(code, dump))).receipts).toEqual(dump.receipts);
});

it('gives up the receipts of talk before any of its words', async () => {
  const chat = Array.from({ length: 12_000 }, (_, n) => JSON.stringify({ text: `I bid ${n}` }));
  const kept = receiptsOf('ready', 3);
  const dump = dumpOf({ chat }, { ...receiptsOf('say', chat.length), ...receiptsOf('notes', 8000), ...kept });
  const { logs, receipts } = await openRoom(await saveRoom(code, dump));
  expect([logs, receipts]).toEqual([dump.logs, kept]);
});

it('refuses a room whose game alone is too large', async () => {
  const commands = [randomBytes(700_000).toString('base64')];
  await expect(saveRoom(code, dumpOf({ commands }))).rejects.toThrow('over the 900 kB');
});
