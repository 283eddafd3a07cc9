import type { Answer, Field, FieldOf, Group, Option, Prompt, Snapshot } from '@sietch/contracts';
import { useState } from 'react';
import { activeFields, answerOf, chosenIn, type Counts, type Draft, lack, MENU, obstacle } from '../forms/draft';
import type { RoomClient } from '../net/room-client';
import { SENDING } from './lock';
import type { Question } from './use-question';

// The rules ask for a group and then for its destination, since only they know how far a group can go. A player
// thinks of one act, so a tap on a place lifts all that is there, and how many go is settled beside where they go.

/** By the kind of prompt that asks for a group: the kind that follows, and the line of each that is a plain move. */
const PAIRS: Record<string, { next: string; lift?: string; go: string }> = {
  'move.group': { next: 'move.destination', lift: 'move', go: 'move' },
  'ambassador.group': { next: 'ambassador.destination', go: 'relocate' },
};

interface Lift {
  /** The kind of prompt that `answer` was given to. */
  kind: string;
  answer: Answer;
  from: string;
  field: FieldOf<'counts'>;
}

interface Wiring {
  client: RoomClient;
  snapshot: Snapshot;
  run: (work: () => Promise<unknown>) => void;
  save: (prompt: Prompt, draft: Draft) => void;
}

function liftOf({ prompt: { kind }, form }: Question, answer: Answer): Lift | null {
  const fields = activeFields(form, answer);
  const [from] = fields.flatMap((field) => (field.name === 'from' ? chosenIn(field, answer) : []));
  const field = fields.find((each) => each.type === 'counts');
  return from && field && answer[MENU] === PAIRS[kind]?.lift ? { kind, answer, from: from.label, field } : null;
}

const listed = (counts: Counts): string[] =>
  Object.entries(counts)
    .flatMap(([slot, count]) => (count > 0 ? [`${slot}/${count}`] : []))
    .sort();
const sameCounts = (a: Counts, b: Counts): boolean => listed(a).join() === listed(b).join();
const slotsOf = (counts: Counts): string =>
  Object.keys(counts)
    .filter((slot) => counts[slot])
    .sort()
    .join();

/** What the rules hold lifted, by slot. An undo or another device may have changed it. */
function liftedIn({ game }: Snapshot, kind: string): Counts {
  const { forces = {} } = (game?.private?.declared[kind] ?? {}) as { forces?: Group };
  return Object.fromEntries(
    Object.entries(forces).flatMap(([at, stack]) => Object.entries(stack).map(([of, count]) => [`${at}/${of}`, count])),
  ) as Counts;
}

function lineOf([menu]: Field[], id: string): Option | undefined {
  return menu?.type === 'choice' ? menu.options.find((option) => option.id === id) : undefined;
}

/** The destination's form, with the group's counts added to one line. They name no place, so they take no taps. */
function withCounts(form: Field[], line: Option, { field, answer }: Lift): Field[] {
  const slots = field.slots.map((slot) => ({ ...slot, ref: undefined }));
  const fields = [...(line.fields ?? []), { ...field, slots, default: answer.forces as Counts }];
  return form.map((menu) =>
    menu.type === 'choice'
      ? { ...menu, options: menu.options.map((option) => (option === line ? { ...line, fields } : option)) }
      : menu,
  );
}

/** Joins the two questions of a move. Any other question is returned as it is. */
export function useLiftedGroup(question: Question | null, { client, snapshot, run, save }: Wiring): Question | null {
  const [lift, setLift] = useState<Lift | null>(null);
  // Stays on screen while the group is put down and lifted anew.
  const [held, setHeld] = useState<Question | null>(null);
  if (held || !question) return held;
  const { prompt, form, draft, locked } = question;

  if (prompt.kind in PAIRS) {
    const send = (answer: Answer): void => {
      if (!locked) setLift(liftOf(question, answer));
      question.send(answer);
    };
    const tap = (next: Draft): void => {
      const isSameSource = answerOf(form, next).from === answerOf(form, draft).from;
      const meant = isSameSource && !obstacle(form, draft) ? draft : next;
      question.setDraft(meant);
      if (!obstacle(form, meant) && liftOf(question, answerOf(form, meant))) send(answerOf(form, meant));
    };
    return { ...question, send, tap };
  }

  const pair = lift && PAIRS[lift.kind];
  const line = pair?.next === prompt.kind && lineOf(form, pair.go);
  const lifted = liftedIn(snapshot, prompt.kind);
  if (!lift || !line || !sameCounts(lifted, lift.answer.forces as Counts)) return question;
  const shown = {
    ...question,
    prompt: { ...prompt, title: `${line.label} from ${lift.from}` },
    form: withCounts(form, line, lift),
  };

  /** Lifts other forces from the same place, and then sends them on if `going`. */
  const regroup = (wanted: Draft, going: boolean): void => {
    const { forces = {}, ...rest } = answerOf(shown.form, wanted);
    const asked = (kind: string): Prompt | undefined =>
      client.getState().snapshot?.prompts.find((each) => each.kind === kind);
    const steps = async (): Promise<void> => {
      await client.answer(prompt.id, { [MENU]: 'back' });
      const group = asked(lift.kind);
      if (!group) return;
      const answer = { ...lift.answer, forces };
      await client.answer(group.id, answer);
      setLift({ ...lift, answer });
      const next = asked(prompt.kind);
      if (!next) return;
      save(next, rest);
      if (!going) return;
      if (!lineOf(next.form, line.id) || obstacle(next.form, rest))
        throw new Error('These forces cannot go there without the others.');
      await client.answer(next.id, rest);
    };
    setHeld({ ...shown, draft: wanted, locked: SENDING, setDraft: () => undefined, send: () => undefined });
    run(() => steps().finally(() => setHeld(null)));
  };

  return {
    ...shown,
    setDraft(next) {
      const { [MENU]: action, forces } = answerOf(shown.form, next);
      const slots = action === line.id && slotsOf(forces as Counts);
      // How far a group goes may turn on the sectors and kinds of force in it.
      if (!locked && slots && slots !== slotsOf(lifted) && !lack(lift.field, next)) regroup(next, false);
      else question.setDraft(next);
    },
    send(answer) {
      const { forces = lifted, ...rest } = answer;
      if (answer[MENU] !== line.id) question.send(answer);
      else if (sameCounts(forces as Counts, lifted)) question.send(rest);
      else if (!locked) regroup(answer, true);
    },
  };
}
