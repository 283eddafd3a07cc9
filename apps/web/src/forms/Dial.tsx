import type { ComponentProps, ReactNode } from 'react';
import { Stepper } from '../ui/Stepper';

/** A stepper, with a slider where the range is long. */
export function Dial(props: ComponentProps<typeof Stepper>): ReactNode {
  const { label, min, max, value, text, onChange } = props;
  return (
    <div className="row">
      <Stepper {...props} />
      {max - min > 2 && (
        <input
          type="range"
          aria-label={`${label}, as a slider`}
          aria-valuetext={text}
          min={min}
          max={max}
          value={value}
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      )}
    </div>
  );
}
