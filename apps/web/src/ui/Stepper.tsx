import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { Icon } from './Icon';

interface Props {
  label: string;
  value: number;
  /** Shown in place of the value, which then cannot be typed. */
  text?: string;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, text, min, max, onChange }: Props): ReactNode {
  // Kept while typing, or the 1 of 12 would jump to a minimum of 5.
  const [typed, setTyped] = useState<string | null>(null);
  const change = (next: number): void => onChange(Math.max(min, Math.min(max, next)));
  return (
    <div className="stepper">
      <Button
        aria-label={`Less: ${label}`}
        whyNot={value <= min && `${text ?? min} is the least allowed`}
        onClick={() => change(value - 1)}
      >
        <Icon name="minus" />
      </Button>
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        readOnly={text !== undefined}
        value={text ?? typed ?? value}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(null)}
        onChange={(event) => {
          const digits = event.target.value.replace(/\D/g, '');
          setTyped(Number(digits) > max ? String(max) : digits);
          change(Number(digits));
        }}
      />
      <Button
        aria-label={`More: ${label}`}
        whyNot={value >= max && `${text ?? max} is the most allowed`}
        onClick={() => change(value + 1)}
      >
        <Icon name="plus" />
      </Button>
    </div>
  );
}
