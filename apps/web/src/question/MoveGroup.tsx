import { location } from '@sietch/catalog';
import type { ReactNode } from 'react';
import { courseOf } from '../forms/course';
import { answerOf } from '../forms/draft';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** The first half of a move, whose button must not read as if it moved anything. */
export function MoveGroup(question: Question): ReactNode {
  const moving = 'from' in answerOf(question.form, question.draft);
  return <AnyForm {...question} verb={moving ? 'Next: where to' : undefined} />;
}

/** The second half, which says in words the route that the map draws. */
export function MoveDestination(question: Question): ReactNode {
  const ways = courseOf(question.form, question.draft).chosen.map((route) =>
    [...new Set(route.map((at) => location(at).territory.name))].join(' → '),
  );
  return (
    <AnyForm {...question}>
      <p className="way" role="status" aria-label="Route">
        {[...new Set(ways)].join('; ') || 'The lit places are in reach.'}
      </p>
    </AnyForm>
  );
}
