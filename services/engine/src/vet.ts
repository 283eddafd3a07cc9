import { type ENGINE, Refusal, type RequestOf } from '@sietch/contracts';
import { type StoredRoom, viewersOf } from '@sietch/platform';
import { awaited, GAME_FORMAT } from '@sietch/rules';
import { isOver, matchOf } from './match';
import { wakeTimes } from './pace';
import { snapshotOf } from './snapshot';

function isPlayable(room: StoredRoom, events: number): boolean {
  const match = matchOf(room);
  if (!match) return false;
  for (const viewer of viewersOf(room.table)) snapshotOf(room, match, viewer);
  wakeTimes(room.table, match);
  return match.logLengths.events === events && (isOver(match) || awaited(match.game).length > 0);
}

/** Refuses a game from a file, unless this engine could show it to everyone and go on with it. */
export function vet({ code, table, game, events }: RequestOf<typeof ENGINE.vet>): void {
  let format = 0;
  try {
    ({ format } = JSON.parse(game) as { format: number });
    if (isPlayable({ code, table: JSON.parse(table), game, version: 0, faults: 0 }, events)) return;
  } catch {
    // Whatever was thrown may quote a secret, and tells an operator no more than what follows.
  }
  const fault = format > GAME_FORMAT ? `was saved by a newer Sietch, in format ${format}` : 'is damaged';
  throw new Refusal('bad-request', `The game in room ${code} ${fault}.`);
}
