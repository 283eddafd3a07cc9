import { CARDS } from '@sietch/catalog';
import type { FieldOf, Option } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { useNarrow } from '../ui/use-narrow';
import { isCard } from '../ui/words';
import { Dial } from './Dial';
import { chosenIn, isScale } from './draft';
import type { FieldProps } from './Fields';
import { locationsOf } from './places';
import { RefBadge } from './RefBadge';
import { refId, toggle, trails } from './refs';

const MOST_BUTTONS = 12;
const MOST_PLACE_BUTTONS = 4;

function cardText({ ref }: Option): string | undefined {
  const card = refId('card', ref);
  return card && isCard(card) ? CARDS[card].text : undefined;
}

/** A choice or a subset: buttons, or a drop-down list where they would be too many. */
export function OptionsField({ field, draft, onChange }: FieldProps<FieldOf<'choice' | 'subset'>>): ReactNode {
  const narrow = useNarrow();
  const chosen = chosenIn(field, draft);
  const onMap = field.options.some((option) => locationsOf(option).length > 0);
  const pick = (option: Option | undefined): void => option && onChange(toggle({ field, option }, draft));

  if (isScale(field) && chosen[0]) {
    const { label, options } = field;
    return (
      <Dial
        label={label}
        min={0}
        max={options.length - 1}
        value={options.indexOf(chosen[0])}
        text={chosen[0].label}
        onChange={(index) => pick(options[index])}
      />
    );
  }
  // On a phone, every line of buttons is taken from the map that the question is about.
  const cramped =
    narrow && chosen.length > 0 && !onMap && trails([field]).some(({ option }) => locationsOf(option).length > 0);
  if (field.type === 'choice' && (cramped || field.options.length > (onMap ? MOST_PLACE_BUTTONS : MOST_BUTTONS))) {
    const options = onMap
      ? field.options.toSorted((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
      : field.options;
    return (
      <select
        aria-label={field.label}
        value={chosen[0]?.id ?? ''}
        onChange={(event) => pick(options.find(({ id }) => id === event.target.value))}
      >
        <option value="" disabled>
          {onMap ? 'Tap the map, or choose here' : 'Choose'}
        </option>
        {options.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div className="options">
      {field.options.map((option) => (
        <button
          key={option.id}
          type="button"
          title={cardText(option)}
          aria-pressed={chosen.includes(option)}
          onClick={() => pick(option)}
        >
          <RefBadge of={option.ref} />
          {option.label}
        </button>
      ))}
    </div>
  );
}
