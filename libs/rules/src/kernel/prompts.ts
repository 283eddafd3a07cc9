import { Refusal, type Answer, type FactionId, type Prompt } from '@sietch/contracts';
import { openQuestion, promptBook, type OpenQuestion } from './agenda';
import { extended } from './copies';
import type { Question } from './forms';
import { missing, type Game } from './game';
import { removeKey } from './lists';
import { declared } from './plugins';
import { popStep } from './steps';

/** Something that a seat may do unasked: an optional prompt. */
export interface Action {
  kind: string;
  available: (game: Game, faction: FactionId) => boolean;
  ask: (game: Game, faction: FactionId) => Question;
}

/** A prompt whose form has yet to be built. */
interface Opening {
  id: string;
  kind: string;
  required: boolean;
  ask: () => Question;
  /** Marks it answered, so that its id never returns. */
  retire: () => void;
}

function requiredId(game: Game, faction: FactionId): string {
  return `${faction}-${promptBook(game, faction).open[game.agenda.length - 1]}`;
}

function requiredOpening(game: Game, faction: FactionId, { step, asking, seats }: OpenQuestion): Opening {
  return {
    id: requiredId(game, faction),
    kind: step.kind,
    required: true,
    ask: () => asking.ask(game, step.args, faction),
    retire: () => {
      removeKey(promptBook(game, faction).open, game.agenda.length - 1);
      if (asking.repeats) return;
      if (seats.length === 1) popStep(game);
      else step.answered = [...(step.answered ?? []), faction];
    },
  };
}

function optionalOpening(game: Game, faction: FactionId, { kind, ask }: Action): Opening {
  const { taken } = promptBook(game, faction);
  const serial = (taken[kind] ?? 0) + 1;
  return {
    id: `${faction}-${kind}-${serial}`,
    kind,
    required: false,
    ask: () => ask(game, faction),
    retire: () => {
      taken[kind] = serial;
    },
  };
}

function openingsFor(game: Game, faction: FactionId): Opening[] {
  const open = openQuestion(game);
  if (!open) return [];
  const optional = declared(game.public, 'actions')
    .filter(({ available }) => available(game, faction))
    .map((action) => optionalOpening(game, faction, action));
  return open.seats.includes(faction) ? [requiredOpening(game, faction, open), ...optional] : optional;
}

/** The questions built since the game last changed, by prompt id: one that is shown and then answered is built once. */
const BUILT = new WeakMap<Game, { id: string; question: Question }[]>();

export function forgetQuestions(game: Game): void {
  const built = BUILT.get(game);
  if (built) built.length = 0;
}

export function questionOf(game: Game, { id, ask }: Opening): Question {
  return BUILT.get(game)?.find((entry) => entry.id === id)?.question ?? ask();
}

type Reader = 'person' | 'bot';

function promptsOf(game: Game, openings: Opening[], reader: Reader): Prompt[] {
  const built: { id: string; question: Question }[] = [];
  BUILT.set(game, built);
  return openings.map(({ id, kind, required, ask }) => {
    const question = ask();
    built.push({ id, question });
    const prompt = { id, kind, title: question.title, required, form: question.form };
    const forecast = reader === 'person' ? question.forecast?.() : undefined;
    return forecast ? extended(prompt, { forecast }) : prompt;
  });
}

/** A seat's open prompts, the required one first. A bot reckons for itself, and is spared the cost of a forecast. */
export function promptsFor(game: Game, faction: FactionId, reader: Reader = 'person'): Prompt[] {
  return promptsOf(game, openingsFor(game, faction), reader);
}

/** Only the prompt that a seat is awaited for. */
export function requiredPromptFor(game: Game, faction: FactionId): Prompt {
  const open = openQuestion(game);
  const [prompt] = open?.seats.includes(faction) ? promptsOf(game, [requiredOpening(game, faction, open)], 'bot') : [];
  return prompt ?? missing(`question for ${faction}`);
}

export function openingFor(game: Game, faction: FactionId, id: string): Opening {
  const open = openQuestion(game);
  if (open?.seats.includes(faction) && id === requiredId(game, faction)) return requiredOpening(game, faction, open);
  const opening = openingsFor(game, faction).find((candidate) => candidate.id === id);
  if (!opening)
    throw new Refusal('stale-prompt', 'That question is not open for you now; the game has moved on.', 'prompt');
  return opening;
}

export interface Awaited {
  faction: FactionId;
  prompt: string;
  /** Only for a brief reaction: the answer to give when its time runs out. */
  lapse?: Answer;
}

/** The required prompts that are open. Unlike `waitingFor` this is secret, as it shows who has left a window. */
export function awaited(game: Game): Awaited[] {
  const open = openQuestion(game);
  return (open?.seats ?? []).map((faction) => {
    const lapse = open?.asking.lapse?.(game, faction);
    return { faction, prompt: requiredId(game, faction), ...(lapse && { lapse }) };
  });
}

/** Whether `waitingFor` hides who has yet to answer, as it does in a window. */
export function isAskedInPrivate(game: Game): boolean {
  return openQuestion(game)?.asking.shown !== undefined;
}
