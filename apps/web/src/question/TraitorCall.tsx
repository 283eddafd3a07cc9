import type { ReactNode } from 'react';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

export function TraitorCall(question: Question): ReactNode {
  const idle = question.form.length === 0 && question.shortcuts.length === 1;
  return (
    <>
      {idle && <small>You are asked anyway, so that a pause gives no traitor away.</small>}
      <AnyForm {...question} />
    </>
  );
}
