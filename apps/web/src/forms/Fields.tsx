import type { Field, FieldOf } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Stepper } from '../ui/Stepper';
import { CountsField } from './CountsField';
import { activeFields, costOf, countsOf, type Draft, numberOf, textOf, totalOf } from './draft';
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

function NumberField({ field, draft, onChange }: FieldProps<FieldOf<'number'>>): ReactNode {
  const { label, min, max } = field;
  const value = numberOf(field, draft);
  const set = (next: number): void => onChange({ ...draft, [field.name]: next });
  return (
    <div className="row">
      <Stepper label={label} value={value} min={min} max={max} onChange={set} />
      {max - min > 2 && (
        <input
          type="range"
          aria-label={`${label}, as a slider`}
          min={min}
          max={max}
          value={value}
          onChange={(event) => set(event.target.valueAsNumber)}
        />
      )}
    </div>
  );
}

function Control({ field, ...rest }: FieldProps): ReactNode {
  switch (field.type) {
    case 'choice':
    case 'subset':
      return <OptionsField field={field} {...rest} />;
    case 'number':
      return <NumberField field={field} {...rest} />;
    case 'counts':
      return <CountsField field={field} {...rest} />;
    case 'text':
      return (
        <input
          dir="auto"
          aria-label={field.label}
          maxLength={field.maxLength}
          value={textOf(field, rest.draft)}
          onChange={(event) => rest.onChange({ ...rest.draft, [field.name]: event.target.value })}
        />
      );
  }
}

/** The controls of any form. */
export function Fields({ form, ...rest }: { form: Field[] } & Omit<FieldProps, 'field'>): ReactNode {
  return activeFields(form, rest.draft).map((field) => (
    <div key={field.name} className="field" role="group" aria-label={field.label} data-type={field.type}>
      <p className="label">
        {field.label} <small>{limits(field, rest.draft)}</small>
      </p>
      <Control field={field} {...rest} />
    </div>
  ));
}
