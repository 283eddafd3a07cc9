import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Count, GameSummary, MAX_SAVED_ROOM_BYTES, Refusal, type RoomCode, type SavedRoom } from '@sietch/contracts';
import { hashText, LOG_NAMES, RECORD_FORMAT, type RoomDump, Table } from '@sietch/platform';
import { z } from 'zod';
import { everLighter } from './trimming';

/** Many times the longest game, and little enough to unpack safely. */
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;

const Formatted = z.object({ code: z.string(), format: Count });

const Contents = Formatted.extend({
  table: z.string(),
  game: z.string().nullable(),
  summary: z.string().nullable(),
  logs: z.record(z.enum(LOG_NAMES), z.array(z.string())),
  receipts: z.record(z.string(), z.string()),
});
export type Contents = z.infer<typeof Contents>;

export async function saveRoom(code: RoomCode, { record, logs, receipts }: RoomDump): Promise<SavedRoom> {
  const { format, table, game, summary } = record;
  for (const history of everLighter({ logs, receipts })) {
    const contents: Contents = { code, format, table, game, summary, ...history };
    const json = Buffer.from(JSON.stringify(contents));
    if (json.length > MAX_UNPACKED_BYTES) continue;
    const data = (await promisify(gzip)(json)).toString('base64');
    if (data.length <= MAX_SAVED_ROOM_BYTES) return { code, sha256: hashText(data), data };
  }
  throw new Refusal(
    'too-large',
    `Room ${code} is over the ${MAX_SAVED_ROOM_BYTES / 1000} kB that one room may take in a file.`,
  );
}

async function unpack(data: string): Promise<unknown> {
  const bytes = await promisify(gunzip)(Buffer.from(data, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES });
  return JSON.parse(bytes.toString());
}

/** One room that cannot be listed would spoil the list of them all. */
function isListable({ table, summary }: Contents): boolean {
  try {
    Table.parse(JSON.parse(table));
    GameSummary.nullable().parse(JSON.parse(summary ?? 'null'));
    return true;
  } catch {
    return false;
  }
}

/** All but the game, which only an engine can judge, has been checked. */
export async function openRoom({ code, sha256, data }: SavedRoom): Promise<Contents> {
  const json = hashText(data) === sha256 ? await unpack(data).catch(() => null) : null;
  const format = Formatted.safeParse(json).data?.format ?? 0;
  if (format > RECORD_FORMAT)
    throw new Refusal('bad-request', `Room ${code} was saved by a newer Sietch, in format ${format}.`);
  const contents = Contents.safeParse(json).data;
  if (contents?.code !== code || !isListable(contents)) throw new Refusal('bad-request', `Room ${code} is damaged.`);
  return contents;
}
