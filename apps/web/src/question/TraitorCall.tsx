import type { ReactNode } from 'react';
import { AnyForm } from './AnyForm';
import { offersChoice, type Question } from './use-question';

export function TraitorCall(question: Question): ReactNode {
  return (
    <>
      {!offersChoice(question) && <small>You are asked anyway, so that a pause gives no traitor away.</small>}
      <AnyForm {...question} />
    </>
  );
}
