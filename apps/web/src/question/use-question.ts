import type { Answer, Prompt } from '@sietch/contracts';
import { useState } from 'react';
import type { Draft } from '../forms/draft';
import { type Menu, splitMenu } from '../forms/menu';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';

/** The prompt on screen, and all that a control for it needs. */
export interface Question extends Menu {
  prompt: Prompt;
  draft: Draft;
  busy: boolean;
  setDraft: (draft: Draft) => void;
  send: (answer: Answer) => void;
}

export interface Questions {
  current: Question | null;
  required: Prompt | undefined;
  optional: Prompt[];
  error: string | null;
  /** Brings an optional prompt forward, or with null puts it back. */
  open: (prompt: Prompt | null, draft?: Draft) => void;
}

function menuFor({ kind, form }: Prompt): Menu {
  // A window leaves no time to choose and then confirm.
  return kind === 'window' ? splitMenu(form, () => true) : splitMenu(form);
}

export function useQuestions(client: RoomClient, prompts: Prompt[]): Questions {
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [openedId, setOpenedId] = useState<string | null>(null);
  const [sentId, setSentId] = useState<string | null>(null);
  const { busy, error, run } = useAction();

  const required = prompts.find((prompt) => prompt.required);
  const optional = prompts.filter((prompt) => !prompt.required);
  const opened = optional.find(({ id }) => id === openedId);
  const prompt = required?.expiresAt ? required : (opened ?? required);
  const save = (to: Prompt, draft: Draft): void => setDrafts((all) => ({ ...all, [to.id]: draft }));

  const ask = (asked: Prompt): Question => ({
    ...menuFor(asked),
    prompt: asked,
    draft: drafts[asked.id] ?? {},
    busy: busy && sentId === asked.id,
    setDraft: (draft) => save(asked, draft),
    send: (answer) => {
      setSentId(asked.id);
      run(() => client.answer(asked.id, answer));
    },
  });

  return {
    current: prompt ? ask(prompt) : null,
    required,
    optional,
    error,
    open: (wanted, draft) => {
      setOpenedId(wanted?.id ?? null);
      if (wanted && draft) save(wanted, draft);
    },
  };
}
