import type { ReactNode } from 'react';
import { chosenIn } from '../forms/draft';
import { listOf } from '../ui/words';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Its button names what would be thrown away. */
export function KeptCards(question: Question): ReactNode {
  const [field] = question.form;
  if (field?.type !== 'subset') return <AnyForm {...question} />;
  const kept = chosenIn(field, question.draft);
  const dropped = field.options.filter((option) => !kept.includes(option));
  const [verb, cards] = dropped.length > 0 ? ['Discard', dropped] : ['Keep', kept];
  return (
    <AnyForm
      {...question}
      hints={{ [field.name]: 'tap a card to let it go' }}
      verb={`${verb} ${listOf(cards.map(({ label }) => label))}`}
    />
  );
}
