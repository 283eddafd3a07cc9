import { discNumber, leader } from '@sietch/catalog';
import type { LeaderId } from '@sietch/contracts';
import type { ReactNode } from 'react';

export function LeaderDisc({ id }: { id: LeaderId }): ReactNode {
  const { faction, role } = leader(id);
  return (
    <span className="emblem" data-faction={faction} data-role={role} title="Strength">
      {role === 'companion' && '+'}
      {discNumber(id)}
    </span>
  );
}
