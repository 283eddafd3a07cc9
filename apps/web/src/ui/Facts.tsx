import type { ReactNode } from 'react';

/** One whose value is empty or false is left out. */
export type Fact = [name: string, value: ReactNode];

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const known = facts.filter(([, value]) => value);
  return (
    known.length > 0 && (
      <dl className="facts">
        {known.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
