import type { FactionId, Step } from '@sietch/contracts';
import { certain, type Game, type PromptBook } from './game';
import { definitionOf, popStep, schedule, type Asking } from './steps';

/** No command comes near this; a rule that loops must fail rather than hang a server. */
const MOST_STEPS = 100_000;

export interface OpenQuestion {
  step: Step;
  asking: Asking;
  seats: readonly FactionId[];
}

/** The top step, if it waits for anyone. */
export function openQuestion(game: Game): OpenQuestion | null {
  const step = game.agenda.at(-1);
  if (!step) return null;
  const asking = definitionOf(step);
  if (typeof asking === 'function') return null;
  const seats = asking.seats(game, step.args).filter((faction) => !step.answered?.includes(faction));
  return seats.length > 0 ? { step, asking, seats } : null;
}

export function promptBook(game: Game, faction: FactionId): PromptBook {
  return certain(game.sealed.prompts[faction], faction);
}

/** Runs steps until one asks a question, or the game is over. */
export function advance(game: Game): void {
  for (let count = 0, top = game.agenda.at(-1); top; count++, top = game.agenda.at(-1)) {
    if (count > MOST_STEPS) throw new Error(`The agenda loops at ${top.kind}.`);
    const run = definitionOf(top);
    if (typeof run === 'function') {
      game.agenda.pop();
      schedule(game, run(game, top.args));
      continue;
    }
    const open = openQuestion(game);
    if (open) return issuePrompts(game, open);
    popStep(game);
  }
  game.public.waitingFor = [];
}

function issuePrompts(game: Game, { asking, seats }: OpenQuestion): void {
  for (const faction of seats) {
    const book = promptBook(game, faction);
    book.open[game.agenda.length - 1] ??= ++book.issued;
  }
  game.public.waitingFor = [...(asking.shown?.(game.public) ?? seats)];
}
