import type { Field } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { CountsField } from './CountsField';
import { Dial } from './Dial';
import { activeFields, costOf, countsOf, type Draft, lack, MENU, numberOf, textOf, totalOf } from './draft';
import { OptionsField } from './OptionsField';

export interface FieldProps<Kind = Field> {
  field: Kind;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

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

function Control({ field, ...rest }: FieldProps): ReactNode {
  const set = (value: string | number): void => rest.onChange({ ...rest.draft, [field.name]: value });
  switch (field.type) {
    case 'choice':
    case 'subset':
      return <OptionsField field={field} {...rest} />;
    case 'number':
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
  return activeFields(form, rest.draft).map((field) => (
    <div
      key={field.name}
      className="field"
      role="group"
      aria-label={field.label}
      data-lacking={lack(field, rest.draft) !== null}
    >
      {field.name !== MENU && (
        <p className="label">
          {field.label} <small>{hints?.[field.name] ?? limits(field, rest.draft)}</small>
        </p>
      )}
      {control?.({ field, ...rest }) ?? <Control field={field} {...rest} />}
    </div>
  ));
}
