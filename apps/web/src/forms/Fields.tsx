import type { Field } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented';
import { useNarrow } from '../ui/use-narrow';
import { Caption } from './Caption';
import { CountsField } from './CountsField';
import { Dial } from './Dial';
import { activeFields, costOf, countsOf, type Draft, lack, MENU, numberOf, textOf, totalOf } from './draft';
import { FaceField, hasFaces } from './FaceField';
import { OptionsField } from './OptionsField';
import { placesOf } from './places';

export interface FieldProps<Kind = Field> {
  field: Kind;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** So few are quicker to tap than to step through. */
const FEW_NUMBERS = 3;

const span = ({ min, max }: { min: number; max: number }): string => (min === max ? `${max}` : `${min} to ${max}`);

function limits(field: Field, draft: Draft): string | null {
  if (field.type === 'number') return span(field);
  if (field.type === 'subset') return `choose ${span(field)}`;
  if (field.type !== 'counts') return null;
  const counts = countsOf(field, draft);
  const total = `${totalOf(counts)} of ${field.min === field.max ? '' : 'up to '}${field.max}`;
  if (field.slots.every(({ cost }) => !cost)) return total;
  return `${total} · costs ${costOf(field, counts)}${field.budget === undefined ? '' : ` of ${field.budget}`}`;
}

function Control({ field, cramped, ...rest }: FieldProps & { cramped: boolean }): ReactNode {
  const set = (value: string | number): void => rest.onChange({ ...rest.draft, [field.name]: value });
  switch (field.type) {
    case 'choice':
      if (!cramped && hasFaces(field)) return <FaceField field={field} {...rest} explained />;
      return <OptionsField field={field} cramped={cramped} {...rest} />;
    case 'subset':
      return <OptionsField field={field} cramped={cramped} {...rest} />;
    case 'number':
      if (field.max > field.min && field.max - field.min < FEW_NUMBERS) {
        const options = Array.from({ length: field.max - field.min + 1 }, (_, step) => field.min + step);
        return (
          <Segmented
            label={`${field.label}, choices`}
            options={options.map((value) => [value, String(value)])}
            value={numberOf(field, rest.draft)}
            onChange={set}
          />
        );
      }
      return (
        <Dial label={field.label} min={field.min} max={field.max} value={numberOf(field, rest.draft)} onChange={set} />
      );
    case 'counts':
      return <CountsField field={field} {...rest} />;
    case 'text':
      return (
        <input
          dir="auto"
          aria-label={field.label}
          maxLength={field.maxLength}
          value={textOf(field, rest.draft)}
          onChange={(event) => set(event.target.value)}
        />
      );
  }
}

/** How controls made for one question differ from the generic ones. */
export interface Tailoring {
  /** A field's own control, or null for the generic one. */
  control?: (props: FieldProps) => ReactNode;
  /** By field name: what to say beside its label, in place of its limits. */
  hints?: Record<string, string>;
}

/** The controls of any form. */
export function Fields({
  form,
  control,
  hints,
  ...rest
}: { form: Field[] } & Tailoring & Omit<FieldProps, 'field'>): ReactNode {
  // On a phone, every row of controls is taken from the map that the question is about.
  const cramped = useNarrow() && placesOf(form, rest.draft).open.size > 0;
  return activeFields(form, rest.draft).map((field) => (
    <div
      key={field.name}
      className="field"
      role="group"
      aria-label={field.label}
      data-plain={field.type === 'counts' && field.label === 'Forces' && field.min <= 1}
      data-lacking={lack(field, rest.draft) !== null}
    >
      {field.name !== MENU && (
        <p className="label">
          <Caption label={field.label} /> <small>{hints?.[field.name] ?? limits(field, rest.draft)}</small>
        </p>
      )}
      {control?.({ field, ...rest }) ?? <Control field={field} cramped={cramped} {...rest} />}
    </div>
  ));
}
