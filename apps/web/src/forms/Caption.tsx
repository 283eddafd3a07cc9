import type { ReactNode } from 'react';
import { glossed } from './headline';

export function Caption({ label }: { label: string }): ReactNode {
  const [name, gloss] = glossed(label);
  return (
    <span className="caption">
      {name}
      {gloss && <small>{gloss}</small>}
    </span>
  );
}
