import { Count, FactionId, GAME_FILE_FORMAT, Phase, type PublicState, Refusal, roomsIn } from '@sietch/contracts';
import type { Command, Match } from '@sietch/engine';
import { openRoom } from '@sietch/rooms';
import { z } from 'zod';
import { readRooms } from '../admin/files';
import { BadFile, readText } from '../cases/read';

export interface SavedGame {
  code: string;
  /** Where it stood when it was saved. */
  table: PublicState;
  /** A download of a running game has none. */
  commands: Command[] | undefined;
}

const Head = z.object({ sietch: z.literal('game'), format: Count });

// No more than is read, so that the file of an older release still opens. The rules judge the commands.
const Parts = z.partialRecord(FactionId, z.looseObject({}));
const Table = z.looseObject({
  turn: Count,
  phase: Phase,
  factions: Parts,
  result: z.looseObject({ secrets: Parts }).nullable(),
});
const Download = z.object({
  snapshot: z.object({ room: z.object({ code: z.string() }), game: z.object({ public: Table }) }),
  commands: z.array(z.looseObject({})).optional(),
});

function downloadIn(file: string, text: string): SavedGame {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadFile(`${file}: It is not a Sietch game, or it is cut short.`);
  }
  const format = Head.safeParse(json).data?.format;
  if (format === undefined) throw new BadFile(`${file}: It is not a Sietch game.`);
  if (format > GAME_FILE_FORMAT) throw new BadFile(`${file}: It was written by a newer Sietch, in format ${format}.`);
  const { data, error } = Download.safeParse(json);
  if (!data) throw new BadFile(`${file}: It is damaged at ${error.issues[0]?.path.join('.')}.`);
  const { snapshot, commands } = data;
  return { code: snapshot.room.code, table: snapshot.game.public as PublicState, commands: commands as Command[] };
}

async function* exportedIn(file: string): AsyncGenerator<SavedGame> {
  let found = false;
  try {
    for await (const room of roomsIn((await readRooms(file)).lines())) {
      const { code, game, logs } = await openRoom(room);
      if (game === null) continue;
      found = true;
      const match: Match = JSON.parse(game);
      yield { code, table: match.game.public, commands: logs.commands.map((line): Command => JSON.parse(line)) };
    }
  } catch (error) {
    throw error instanceof Refusal ? new BadFile(`${file}: ${error.message}`) : error;
  }
  if (!found) throw new BadFile(`${file}: No game in it has started.`);
}

/** The game of a download, or those of an export or a backup. */
export async function* readGames(file: string): AsyncGenerator<SavedGame> {
  const text = readText(file);
  if (text.startsWith('{"sietch":"rooms"')) yield* exportedIn(file);
  else yield downloadIn(file, text);
}
