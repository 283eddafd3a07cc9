import type { ReactNode } from 'react';
import { priceOf } from '../forms/price';
import { byWay, onItsLine } from '../forms/ways';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** The button names the whole price, so that nobody learns it only from the log. */
function verbOf({ form, draft }: Question): string | undefined {
  const price = priceOf(form, draft);
  if (price === null) return undefined;
  return price === 0 ? 'Ship for free' : `Ship for ${price} spice`;
}

/** Asks how, where and how many. The price follows from those. */
export function Shipment(question: Question): ReactNode {
  const { form, draft, setDraft } = question;
  const isCard = String(draft.action).startsWith('nexus-card');
  return (
    <AnyForm
      {...question}
      form={byWay(form, draft)}
      setDraft={(next) => setDraft(onItsLine(form, next))}
      verb={isCard ? 'Play the card' : (verbOf(question) ?? 'Next: where to')}
    />
  );
}

/** The second half of a shipment that starts on the board. */
export function Landing(question: Question): ReactNode {
  return <AnyForm {...question} verb={verbOf(question)} />;
}
