import { CARDS } from '@sietch/catalog';
import type { FieldOf, Option } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon';
import { isCard } from '../ui/words';
import { Dial } from './Dial';
import { chosenIn, isScale, MENU } from './draft';
import type { FieldProps } from './Fields';
import { Picker } from './Picker';
import { locationsOf } from './places';
import { RefBadge } from './RefBadge';
import { refId, toggle, trails } from './refs';

const MOST_BUTTONS = 12;
const MOST_PLACE_BUTTONS = 3;
/** About as many letters as fit in one row of buttons on a phone. */
const ROW_LETTERS = 44;
const MOST_ROWS = 7;
/** Longer labels are read as a list, one to a row. */
const WORDY = 32;

export function cardText({ ref }: Option): string | undefined {
  const card = refId('card', ref);
  return card && isCard(card) ? CARDS[card].text : undefined;
}

/** A leader's badge already shows its strength. */
function caption({ label, ref, price }: Option): string {
  const name = refId('leader', ref) ? label.replace(/ \((\+?\d+|X)\)/, '') : label;
  return price === undefined || name.endsWith(`${price} spice`) ? name : `${name}, ${price} spice`;
}

const isPlace = (option: Option): boolean => locationsOf(option).length > 0;

function needsList(field: FieldOf<'choice'>, cramped: boolean, isChosen: boolean): boolean {
  const { options } = field;
  if (options.some(isPlace)) return options.filter(isPlace).length > MOST_PLACE_BUTTONS;
  const leadsToMap = isChosen && trails([field]).some(({ option }) => isPlace(option));
  const mostRows = !cramped ? MOST_ROWS : leadsToMap ? 1 : 2;
  return options.length > MOST_BUTTONS || options.map(({ label }) => label).join().length > mostRows * ROW_LETTERS;
}

/** A choice or a subset: buttons, or a drop-down list where they would be too many. */
export function OptionsField({
  field,
  draft,
  onChange,
  cramped,
}: FieldProps<FieldOf<'choice' | 'subset'>> & { cramped: boolean }): ReactNode {
  const chosen = chosenIn(field, draft);
  const onMap = field.options.some(isPlace);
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
  if (field.type === 'choice' && needsList(field, cramped, chosen.length > 0)) {
    const options = onMap
      ? field.options.toSorted((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
      : field.options;
    return (
      <Picker
        label={field.label}
        captioned={field.name !== MENU}
        hint={onMap ? 'Tap the map, or choose' : 'Choose'}
        options={options}
        chosen={chosen[0]}
        onPick={pick}
      />
    );
  }
  return (
    <div className="options" data-wordy={field.options.some(({ label }) => label.length > WORDY)}>
      {field.options.map((option) => (
        <button
          key={option.id}
          type="button"
          title={cardText(option)}
          aria-pressed={chosen.includes(option)}
          onClick={() => pick(option)}
        >
          <RefBadge of={option.ref} />
          {caption(option)}
          {field.type === 'subset' && chosen.includes(option) && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}
