import { z } from 'zod';
import { Count } from '../game/ids';
import { isRefusal, Refusal } from '../problem';
import type { RoomCode } from '../room-code';
import type { OpsClient } from './client';
import { SavedRoom } from './shapes';

// A file of rooms is JSON lines: a head, a `SavedRoom` for each, and a foot that counts them. An exported room is such
// a file with one.

export const BACKUP_FORMAT = 1;

const Head = z.object({ sietch: z.literal('rooms'), format: Count });
const Foot = z.object({ rooms: Count });

const head = (): string => `${JSON.stringify({ sietch: 'rooms', format: BACKUP_FORMAT, at: new Date() })}\n`;
const line = (value: object): string => `${JSON.stringify(value)}\n`;

type Caller = Pick<OpsClient, 'call'>;

export async function* exportRoom(client: Caller, code: RoomCode): AsyncGenerator<string> {
  const room = await client.call('export', { code });
  if (!room) throw new Refusal('not-found', `There is no room ${code}.`);
  yield* [head(), line(room), line({ rooms: 1 })];
}

export interface BackupTally {
  rooms: number;
  /** Why each room that is not in the file was left out. */
  leftOut: string[];
}

/** Each room is whole as of the moment that it is read. Games go on meanwhile. */
export async function* backUp(client: Caller, tally: BackupTally): AsyncGenerator<string> {
  yield head();
  let { codes } = await client.call('backup', {});
  while (codes.length > 0) {
    for (const code of codes) {
      const room = await client.call('export', { code, bulk: true }).catch((error: Refusal) => {
        if (!isRefusal(error, 'too-large')) throw error;
        tally.leftOut.push(error.message);
      });
      if (!room) continue;
      tally.rooms++;
      yield line(room);
    }
    ({ codes } = await client.call('backup', { after: codes.at(-1) }));
  }
  yield line({ rooms: tally.rooms });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const damaged = (detail: string): Refusal => new Refusal('bad-request', detail);

function checkHead(json: unknown): void {
  const { data } = Head.safeParse(json);
  if (!data) throw damaged('It is not a file of Sietch rooms.');
  if (data.format > BACKUP_FORMAT) throw damaged(`It was written by a newer Sietch, in format ${data.format}.`);
}

export async function* roomsIn(lines: AsyncIterable<string>): AsyncGenerator<SavedRoom> {
  const codes = new Set<RoomCode>();
  let [number, begun, ended] = [0, false, false];
  for await (const text of lines) {
    number++;
    if (text.trim() === '') continue;
    const json = parsed(text);
    const [room, foot] = [SavedRoom.safeParse(json).data, Foot.safeParse(json).data];
    if (!begun) checkHead(json);
    else if (ended) throw damaged(`Line ${number} comes after its end.`);
    else if (room && !codes.has(room.code)) {
      codes.add(room.code);
      yield room;
    } else if (!foot) throw damaged(`Line ${number} is damaged.`);
    else if (foot.rooms !== codes.size) throw damaged(`It should have ${foot.rooms} rooms, and has ${codes.size}.`);
    else ended = true;
    begun = true;
  }
  if (!ended) throw damaged(begun ? 'It is cut short.' : 'It is empty.');
}

export interface RoomsFile {
  name: string;
  /** It is read twice. */
  lines(): AsyncIterable<string>;
}

export interface RestoreTally {
  restored: number;
  /** Rooms that the store had already. */
  kept: number;
}

const KEEP_EXISTING = ' To restore the rest, leave out the rooms that the store has (--keep-existing).';

function explained(error: unknown, outcome: string, advice = ''): unknown {
  return error instanceof Refusal ? new Refusal(error.problem.code, `${outcome} ${error.message}${advice}`) : error;
}

/** Resolves with the number of its rooms. */
async function checkFile(client: Caller, file: RoomsFile, keepExisting: boolean): Promise<number> {
  let rooms = 0;
  for await (const room of roomsIn(file.lines())) {
    const { vacancy } = await client.call('check', room);
    if (vacancy === 'taken' && !keepExisting) {
      throw new Refusal('conflict', `The store has another room ${room.code}, or a later state of it.${KEEP_EXISTING}`);
    }
    rooms++;
  }
  return rooms;
}

/** Nothing is written until the whole file has passed, and no room is ever overwritten. */
export async function restore(client: Caller, file: RoomsFile, keepExisting = false): Promise<RestoreTally> {
  const rooms = await checkFile(client, file, keepExisting).catch((error: unknown) => {
    throw explained(error, `Nothing was restored from ${file.name}.`);
  });
  const bulk = rooms > 1;
  const tally = { restored: 0, kept: 0 };
  try {
    if (bulk) await client.call('restore', { rooms });
    for await (const room of roomsIn(file.lines())) {
      const { vacancy } = await client.call('import', { ...room, bulk });
      tally[vacancy === 'free' ? 'restored' : 'kept']++;
    }
  } catch (error) {
    const done = `${tally.restored + tally.kept} of its ${rooms} rooms`;
    throw explained(error, `Restoring ${file.name} stopped after ${done}.`, KEEP_EXISTING);
  }
  return tally;
}
