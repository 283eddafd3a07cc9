import type { ReactNode } from 'react';
import { priceOf } from '../forms/price';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Its button names the whole price, so that nobody learns it only from the log. */
export function Shipment(question: Question): ReactNode {
  if (String(question.draft.action).startsWith('nexus-card')) return <AnyForm {...question} verb="Play the card" />;
  const price = priceOf(question.form, question.draft);
  if (price === null) return <AnyForm {...question} verb="Next: where to" />;
  return <AnyForm {...question} verb={price === 0 ? 'Ship for free' : `Ship for ${price} spice`} />;
}
