import { type PublicState, type ReplayStep, type Scene, Shields } from '@sietch/contracts';
import { diffAt } from '@sietch/platform';
import { viewOf } from '@sietch/rules';
import { breather } from '../breather';
import { standingIn } from '../replay';
import type { Logged } from '../undo-points';
import { Breakdown, retracing } from './retrace';

/** A game's steps as JSON, which are added to until it is `done`. */
export interface Film {
  steps: string[];
  done: boolean;
  warning?: string;
}

/** Several times what a long game takes. */
const MAX_FILM_LENGTH = 8_000_000;

function warningOf({ index, moment }: Breakdown): string {
  const what =
    index === null
      ? 'The replay ends differently from the game, so some of its steps are not what happened.'
      : `The replay stops in ${moment}, where today’s rules no longer follow the game.`;
  return `${what} The rules have probably been corrected since. The result, the charts and the log are as played.`;
}

/** Adds a step for each command that told of something and was not undone. */
export async function shoot(film: Film, lines: string[], ending: PublicState): Promise<void> {
  const giveWay = breather();
  const log: Logged[] = [];
  for (const line of lines) {
    log.push(JSON.parse(line));
    await giveWay();
  }
  const standing = new Set(standingIn(log));
  let [before, length]: [object, number] = [{}, 0];
  try {
    for (const { index, game, entries } of retracing(log, ending)) {
      if (standing.has(index) && (entries.length > 0 || index === 0)) {
        const { public: table, race } = viewOf(game, null);
        const scene: Scene = JSON.parse(JSON.stringify({ public: table, race, secrets: Shields.parse(game.private) }));
        const step = JSON.stringify({ patch: diffAt('', before, scene), entries } satisfies ReplayStep);
        if ((length += step.length) > MAX_FILM_LENGTH) {
          film.warning = 'This game is too long to be replayed to its end. Its download holds all of it.';
          break;
        }
        film.steps.push(step);
        before = scene;
      }
      await giveWay();
    }
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    film.warning = warningOf(error);
  }
  film.done = true;
}
