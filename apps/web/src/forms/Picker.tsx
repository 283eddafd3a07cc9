import type { Option } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon';
import { RefBadge } from './RefBadge';

interface Props {
  label: string;
  /** Carries its label, for where there is no room for one above it. */
  captioned: boolean;
  hint: string;
  options: Option[];
  chosen: Option | undefined;
  onPick: (option: Option | undefined) => void;
}

/** A native drop-down list under a face of our own, because the native face cuts a long label short. */
export function Picker({ label, captioned, hint, options, chosen, onPick }: Props): ReactNode {
  return (
    <div className="picker" data-empty={!chosen}>
      <RefBadge of={chosen?.ref} />
      <span className="picked" aria-hidden>
        {captioned && <small>{label}</small>}
        {chosen?.label ?? hint}
      </span>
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
