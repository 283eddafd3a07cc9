import type { ReactNode } from 'react';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

export function ReactionWindow(question: Question): ReactNode {
  const idle = question.form.length === 0 && question.shortcuts.every(({ harmless }) => harmless);
  return (
    <>
      {idle && <small>You have nothing to play here. You are asked anyway, so that a pause gives no card away.</small>}
      <AnyForm {...question} />
    </>
  );
}
