import type { Option } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon';

interface Props {
  label: string;
  hint: string;
  options: Option[];
  chosen: Option | undefined;
  onPick: (option: Option | undefined) => void;
}

/** A native drop-down list under a face of our own, because the native face cuts a long label short. */
export function Picker({ label, hint, options, chosen, onPick }: Props): ReactNode {
  return (
    <div className="picker" data-empty={!chosen}>
      <span aria-hidden>{chosen?.label ?? hint}</span>
      <Icon name="down" />
      <select
        aria-label={label}
        value={chosen?.id ?? ''}
        onChange={(event) => onPick(options.find(({ id }) => id === event.target.value))}
      >
        <option value="" disabled>
          {hint}
        </option>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
