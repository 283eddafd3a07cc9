import type { FieldOf } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Stepper } from '../ui/Stepper';
import { countsOf, slotLimit } from './draft';
import type { FieldProps } from './Fields';
import { RefBadge } from './RefBadge';

export function CountsField({ field, draft, onChange }: FieldProps<FieldOf<'counts'>>): ReactNode {
  const counts = countsOf(field, draft);
  return field.slots.map((slot) => {
    const count = counts[slot.id] ?? 0;
    const limit = slotLimit(field, counts, slot);
    const set = (value: number): void => onChange({ ...draft, [field.name]: { ...counts, [slot.id]: value } });
    return (
      <div key={slot.id} className="slot">
        <RefBadge of={slot.ref} />
        <span>{slot.label}</span>
        <Stepper label={slot.label} value={count} min={0} max={limit} onChange={set} />
        <Button
          className="quiet"
          aria-label={`Max: ${slot.label}`}
          whyNot={count >= limit && `${limit} is the most allowed`}
          onClick={() => set(limit)}
        >
          Max
        </Button>
      </div>
    );
  });
}
