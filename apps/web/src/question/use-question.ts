import type { Answer, Prompt, Snapshot } from '@sietch/contracts';
import { useState } from 'react';
import type { Draft } from '../forms/draft';
import { type Menu, splitMenu } from '../forms/menu';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import { seatLock, SENDING } from './lock';
import { useLiftedGroup } from './use-lifted-group';

/** The prompt on screen, and all that a control for it needs. */
export interface Question extends Menu {
  prompt: Prompt;
  draft: Draft;
  /** Why it takes no answer just now. While it is locked, `setDraft` and `send` do nothing. */
  locked: string | null;
  setDraft: (draft: Draft) => void;
  send: (answer: Answer) => void;
  /** Takes the draft that a tap on the map leads to, in place of `setDraft`. */
  tap?: (draft: Draft) => void;
}

export interface Questions {
  current: Question | null;
  required: Prompt | undefined;
  optional: Prompt[];
  error: string | null;
  /** Why every question is locked. */
  lock: string | null;
  /** Any open prompt, for a control that answers it from outside the question's panel. */
  ask: (prompt: Prompt) => Question;
  /** Brings an optional prompt forward, or with null puts it back. */
  open: (prompt: Prompt | null, draft?: Draft) => void;
}

/** A window leaves no time to choose and then confirm. The others are a few plain lines, each naming all that it does. */
const AT_ONCE = new Set(['window', 'atreides.prescience', 'battle.lead', 'battle.losses', 'battle.dialed']);

function menuFor({ kind, form }: Prompt): Menu {
  return AT_ONCE.has(kind) ? splitMenu(form, () => true) : splitMenu(form);
}

/** False for a question that is asked only so that a pause gives nothing away. */
export function offersChoice({ form, shortcuts }: Menu): boolean {
  return form.length > 0 || shortcuts.filter(({ option }) => option.id !== 'hold').length > 1;
}

export function useQuestions(client: RoomClient, snapshot: Snapshot): Questions {
  const { prompts } = snapshot;
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [openedId, setOpenedId] = useState<string | null>(null);
  const [sentId, setSentId] = useState<string | null>(null);
  const { busy, error, run } = useAction();

  const required = prompts.find((prompt) => prompt.required);
  const optional = prompts.filter((prompt) => !prompt.required);
  const opened = optional.find(({ id }) => id === openedId);
  const prompt = required?.expiresAt ? required : (opened ?? required);
  const save = (to: Prompt, draft: Draft): void => setDrafts((all) => ({ ...all, [to.id]: draft }));

  // An answer has arrived once its prompt is gone, even if the reply to it is still on its way.
  const lock = seatLock(snapshot) ?? (busy && prompts.some(({ id }) => id === sentId) ? SENDING : null);

  const ask = (asked: Prompt): Question => ({
    ...menuFor(asked),
    prompt: asked,
    draft: drafts[asked.id] ?? {},
    locked: lock,
    setDraft: (draft) => {
      if (!lock) save(asked, draft);
    },
    send: (answer) => {
      if (lock) return;
      setSentId(asked.id);
      run(() => client.answer(asked.id, answer));
    },
  });

  const current = useLiftedGroup(prompt ? ask(prompt) : null, { client, snapshot, run, save });

  return {
    current,
    required,
    optional,
    error,
    lock,
    ask,
    open: (wanted, draft) => {
      setOpenedId(wanted?.id ?? null);
      if (wanted && draft) save(wanted, draft);
    },
  };
}
