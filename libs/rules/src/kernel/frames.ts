import { findFrame, type Frame, type FrameKind, type FrameOf, type Step } from '@sietch/contracts';
import { copyOf } from './copies';
import { expireEffects } from './effects';
import { certain, missing, type Game, type Table } from './game';
import { listed, popStep, step, type Steps } from './steps';

export function frameOf<Kind extends FrameKind>(table: Table, kind: Kind): FrameOf<Kind> {
  return findFrame(table, kind) ?? missing(`${kind} under way`);
}

function dropFrame(table: Table): FrameKind {
  const { kind } = certain(table.frames.at(-1), 'frame to close');
  expireEffects(table, kind);
  table.frames.pop();
  return kind;
}

const CLOSE = 'frame.close';

const close = step<FrameKind>(CLOSE, (game) => {
  dropFrame(game.public);
});

const open = step<{ frame: Frame; steps: Step[] }>('frame.open', (game, { frame, steps }) => {
  // A copy, as it would be after a save: the frame changes, and what it was made from must not.
  game.public.frames.push(copyOf(frame));
  return [...steps, close(frame.kind)];
});

const DEFERRED = 'frame.deferred';

const deferred = step<Step[]>(DEFERRED, (_game, steps) => steps);

const leave = step<{ kind: FrameKind; then: Step[] }>('frame.leave', (game, { kind, then }) => {
  const owed: Step[] = [];
  for (;;) {
    const dropped = popStep(game);
    if (dropped.kind === DEFERRED) owed.push(dropped);
    if (dropped.kind === CLOSE && dropFrame(game.public) === kind) return [...then, ...owed];
  }
});

/** Runs steps, and all that they schedule, inside a new frame. */
export function within(frame: Frame, steps: Steps): Step {
  return open({ frame, steps: listed(steps) });
}

/** Drops all that is left of the innermost frame of a kind, and runs `then` outside it. */
export function leaveFrame(kind: FrameKind, then: Steps = []): Step {
  return leave({ kind, then: listed(then) });
}

function endOf(game: Game, kind: FrameKind): number {
  const end = game.agenda.findLastIndex((entry) => entry.kind === CLOSE && entry.args === kind);
  if (end < 0) throw new Error(`The game has no ${kind} under way.`);
  return end;
}

function insertAt(game: Game, place: number, steps: Steps): void {
  game.agenda.splice(place, 0, deferred(listed(steps)));
  // Prompt ids are kept by depth, so those of the steps that were lifted go with them.
  for (const book of Object.values(game.sealed.prompts)) {
    const lifted = Object.entries(book.open).map(([depth, id]) => [+depth >= place ? +depth + 1 : +depth, id]);
    book.open = Object.fromEntries(lifted);
  }
}

/** Adds steps after all that is left of the innermost frame of a kind. They run even if it is left early. */
export function atFrameEnd(game: Game, kind: FrameKind, steps: Steps): void {
  insertAt(game, endOf(game, kind) + 1, steps);
}

/** The step that follows the innermost frame of a kind. */
export const stepAfter = (game: Game, kind: FrameKind): Step =>
  certain(game.agenda[endOf(game, kind) - 1], `step after the ${kind}`);

/** Adds steps after that step, and all that it schedules. */
export function pastStepAfter(game: Game, kind: FrameKind, steps: Steps): void {
  insertAt(game, endOf(game, kind) - 1, steps);
}
