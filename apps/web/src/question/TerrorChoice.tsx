import { TerrorId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { activeFields, chosenIn } from '../forms/draft';
import { refId } from '../forms/refs';
import { TerrorText } from '../inspect/TerrorSheet';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Says what the chosen token does. */
export function TerrorChoice(question: Question): ReactNode {
  const { form, draft } = question;
  const [token] = activeFields(form, draft)
    .flatMap((field) => chosenIn(field, draft))
    .flatMap(({ ref }) => TerrorId.safeParse(refId('terror', ref)).data ?? []);
  return (
    <>
      <ul className="key terror-text">{token && <TerrorText token={token} />}</ul>
      <AnyForm {...question} />
    </>
  );
}
