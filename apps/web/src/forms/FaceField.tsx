import { CARDS, LEADERS } from '@sietch/catalog';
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
  if (isCard(id)) return <CardFace card={id} />;
  // Among the leaders of several factions, each label ends with its own.
  return <LeaderFace id={id} note={price === undefined ? /\), (.+)$/.exec(label)?.[1] : `${price} spice`} />;
}

const MOST_FACES = 10;

/** Whether a face says all that each option's label does. */
export function hasFaces({ options }: FieldOf<'choice'>): boolean {
  const isBare = ({ ref, label }: Option): boolean => {
    const id = refId('card', ref) ?? refId('leader', ref);
    if (!id) return false;
    return isCard(id)
      ? label === CARDS[id].name
      : LEADERS.some((one) => one.id === id && label.startsWith(`${one.name} (`));
  };
  return options.length > 1 && options.length <= MOST_FACES && options.every(isBare);
}

/** A choice among leaders or cards, laid out face up. If `explained`, it says what the chosen card does. */
export function FaceField({
  field,
  draft,
  onChange,
  explained,
}: FieldProps<FieldOf<'choice'>> & { explained?: boolean }): ReactNode {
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
      {explained && chosen && cardText(chosen) && <small className="face-text">{cardText(chosen)}</small>}
    </div>
  );
}
