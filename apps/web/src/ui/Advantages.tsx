import { FACTIONS } from '@sietch/catalog';
import type { FactionId, Mode } from '@sietch/contracts';
import type { ReactNode } from 'react';

export function Advantages({ faction, mode }: { faction: FactionId; mode: Mode }): ReactNode {
  const { basic, advanced, alliance } = FACTIONS[faction];
  return (
    <ul className="advantages" data-faction={faction}>
      {[...basic, ...(mode === 'advanced' ? advanced : [])].map((line) => (
        <li key={line}>{line}</li>
      ))}
      {alliance.map((line) => (
        <li key={line}>
          <em>Alliance.</em> {line}
        </li>
      ))}
    </ul>
  );
}
