import { Refusal } from '@sietch/contracts';
import type { RoomDump } from '@sietch/platform';
import { Breakdown, retracing } from './afterwards/retrace';
import { breather } from './breather';
import { matchOf } from './match';
import type { Logged } from './undo-points';

/** Breaks off a commit that would go back, so that the game can be replayed while the room and the engine go on. */
export class NeedsRewind extends Error {
  constructor(readonly keep: number) {
    super(`The game after ${keep} commands has yet to be replayed`);
  }
}

/**
 * The saved game that a room's first `keep` commands lead to. The whole log is played, and must end at the room's own
 * game: after a correction of the rules it may not, and an undo would then deal a game that never was.
 */
export async function rewind({ record, logs }: RoomDump, keep: number): Promise<string> {
  const match = matchOf(record);
  if (!match) throw new Error('A room without a game cannot go back');
  const log = logs.commands.map((line): Logged => JSON.parse(line));
  const giveWay = breather(1);
  let saved: string | undefined;
  try {
    for (const { index, game } of retracing(log, match.game.public)) {
      if (index + 1 === keep) saved = JSON.stringify(game);
      await giveWay();
    }
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    throw new Refusal('conflict', 'The rules have been corrected since this game began, so it cannot go back.');
  }
  if (saved === undefined) throw new Error('The log is shorter than it was');
  return saved;
}
