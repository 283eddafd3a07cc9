import { FACTIONS } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Icon } from './Icon';

export function Emblem({ faction }: { faction: FactionId }): ReactNode {
  return (
    <span className="emblem" data-faction={faction}>
      <Icon name={faction} />
    </span>
  );
}

export function FactionName({ faction }: { faction: FactionId }): ReactNode {
  return (
    <span className="faction-name" data-faction={faction}>
      <Emblem faction={faction} />
      {FACTIONS[faction].name}
    </span>
  );
}
