import type { Answer, FactionId, Step } from '@sietch/contracts';
import type { Question } from './forms';
import { certain, missing, type Game, type Table } from './game';
import { removeKey } from './lists';

/** Steps in the order they will run. A falsy entry is a step left out. */
export type Steps = readonly (Step | false | null | undefined)[];
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most steps schedule nothing
export type Next = Steps | void;

/** Makes the plain data that stands for a step on the agenda. */
export type StepMaker<Args> = (...args: undefined extends Args ? [] : [Args]) => Step;

export interface Asking<Args = unknown> {
  /** The seats that have a prompt now. The step ends when there are none. */
  seats: (game: Game, args: Args) => readonly FactionId[];
  ask: (game: Game, args: Args, faction: FactionId) => Question;
  /** A seat is asked again for as long as `seats` names it. */
  repeats?: boolean;
  /** Whom the table is told the game waits for, where `seats` would say too much. */
  shown?: (table: Table) => readonly FactionId[];
  /** The answer that a seat gives by letting its time run out. */
  lapse?: (game: Game, faction: FactionId) => Answer | undefined;
}

type Automatic<Args = unknown> = (game: Game, args: Args) => Next;

const KINDS = new Map<string, Automatic | Asking>();

function define<Args>(kind: string, definition: Automatic<Args> | Asking<Args>): StepMaker<Args> {
  if (KINDS.has(kind)) throw new Error(`Two steps are called ${kind}.`);
  KINDS.set(kind, definition as Automatic | Asking);
  return ((args?: Args) => (args === undefined ? { kind } : { kind, args })) as StepMaker<Args>;
}

/** Declares a step that runs by itself. */
export function step<Args = undefined>(kind: string, run: Automatic<Args>): StepMaker<Args> {
  return define(kind, run);
}

interface QuestionKind<Args> extends Pick<Asking<Args>, 'ask' | 'repeats'> {
  /** Sees the table alone, so that being asked never discloses a secret (SECRET-3). */
  who: (table: Table, args: Args) => readonly FactionId[];
}

/** Declares a step that waits for answers. Its kind is the kind of its prompts. */
export function question<Args = undefined>(kind: string, { who, ...rest }: QuestionKind<Args>): StepMaker<Args> {
  return define<Args>(kind, { ...rest, seats: (game, args) => who(game.public, args) });
}

/** Declares a question for the one faction that its arguments name. */
export function questionFor<Args extends { faction: FactionId }>(
  kind: string,
  ask: (game: Game, args: Args) => Question,
): StepMaker<Args> {
  return question<Args>(kind, { who: (_table, { faction }) => [faction], ask });
}

/** For windows, where a seat's own standing orders also decide whether it is asked. */
export function privateQuestion(kind: string, asking: Asking<undefined>): StepMaker<undefined> {
  return define(kind, asking);
}

export function definitionOf(entry: Step): Automatic | Asking {
  return KINDS.get(entry.kind) ?? missing(`step called ${entry.kind}`);
}

export function questionKinds(): string[] {
  return [...KINDS].filter(([, definition]) => typeof definition !== 'function').map(([kind]) => kind);
}

export function listed(next: Next): Step[] {
  return next ? next.filter((entry) => !!entry) : [];
}

/** Puts steps ahead of everything else. */
export function schedule(game: Game, next: Next): void {
  if (!next) return;
  for (let place = next.length - 1; place >= 0; place--) {
    const entry = next[place];
    if (entry) game.agenda.push(entry);
  }
}

/** Takes the top step off the agenda, and with it any prompts that it left open. */
export function popStep(game: Game): Step {
  const top = certain(game.agenda.pop(), 'step left');
  if (typeof definitionOf(top) !== 'function') {
    for (const book of Object.values(game.sealed.prompts)) removeKey(book.open, game.agenda.length);
  }
  return top;
}
