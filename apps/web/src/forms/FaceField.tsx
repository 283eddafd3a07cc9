import type { FieldOf, Option } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { LeaderFace } from '../art/faces';
import { CardFace } from '../ui/CardFace';
import { Icon } from '../ui/Icon';
import { isCard } from '../ui/words';
import { choiceOf } from './draft';
import type { FieldProps } from './Fields';
import { cardText } from './OptionsField';
import { choose, refId } from './refs';

function OptionFace({ option: { ref, label, price } }: { option: Option }): ReactNode {
  const id = refId('card', ref) ?? refId('leader', ref);
  if (!id) return <span className="no-face">{label}</span>;
  return isCard(id) ? (
    <CardFace card={id} />
  ) : (
    <LeaderFace id={id} note={price === undefined ? undefined : `${price} spice`} />
  );
}

/** A choice among leaders or cards, laid out face up. */
export function FaceField({ field, draft, onChange }: FieldProps<FieldOf<'choice'>>): ReactNode {
  const chosen = choiceOf(field, draft);
  return (
    <div className="faces">
      {field.options.map((option) => (
        <button
          key={option.id}
          type="button"
          className="card-button"
          title={cardText(option)}
          aria-pressed={option === chosen}
          onClick={() => onChange(choose({ field, option }, draft))}
        >
          <OptionFace option={option} />
          {option === chosen && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}
