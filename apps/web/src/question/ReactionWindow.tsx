import type { ReactNode } from 'react';
import { AnyForm } from './AnyForm';
import { offersChoice, type Question } from './use-question';

export function ReactionWindow(question: Question): ReactNode {
  const playsFirst = question.shortcuts.toSorted((a, b) => Number(a.harmless) - Number(b.harmless));
  return (
    <>
      {!offersChoice(question) && (
        <small>You have nothing to play here. You are asked anyway, so that a pause gives no card away.</small>
      )}
      <AnyForm {...question} shortcuts={playsFirst} />
    </>
  );
}
