import type { ReactNode } from 'react';
import type { Draft } from '../forms/draft';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Starting to fill in a play holds the window open, so that time cannot run out half-way. */
export function ReactionWindow(question: Question): ReactNode {
  const hold = question.shortcuts.find(({ option }) => option.id === 'hold');
  const setDraft = (draft: Draft): void => {
    question.setDraft(draft);
    if (hold) question.send(hold.answer);
  };
  return <AnyForm {...question} setDraft={setDraft} />;
}
