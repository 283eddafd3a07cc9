import type { ReactNode } from 'react';
import { priceOf } from '../forms/price';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Its button names the whole price, so that nobody learns it only from the log. */
export function Revival(question: Question): ReactNode {
  const price = priceOf(question.form, question.draft);
  if (price === null) return <AnyForm {...question} />;
  return <AnyForm {...question} verb={price === 0 ? 'Revive for free' : `Revive for ${price} spice`} />;
}
