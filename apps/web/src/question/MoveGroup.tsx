import type { ReactNode } from 'react';
import { answerOf } from '../forms/draft';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** The first half of a move, whose button must not read as if it moved anything. */
export function MoveGroup(question: Question): ReactNode {
  const moving = 'from' in answerOf(question.form, question.draft);
  return <AnyForm {...question} verb={moving ? 'Next: where to' : undefined} />;
}
