import type { ReactNode } from 'react';

interface Props<Id> {
  label: string;
  options: readonly (readonly [id: Id, label: string])[];
  value: Id | undefined;
  onChange: (id: Id) => void;
}

export function Segmented<Id>({ label, options, value, onChange }: Props<Id>): ReactNode {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {options.map(([id, text]) => (
        <button key={text} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {text}
        </button>
      ))}
    </div>
  );
}
