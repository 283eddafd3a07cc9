import type { ReactNode } from 'react';
import { Explain } from '../inspect/Explain';

/** One whose value is empty or false is left out. `about` is the topic or rule that its name opens. */
export type Fact = [name: string, value: ReactNode, about?: string];

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const known = facts.filter(([, value]) => value);
  return (
    known.length > 0 && (
      <dl className="facts">
        {known.map(([name, value, about]) => (
          <div key={name}>
            <dt>{about ? <Explain about={about}>{name}</Explain> : name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
