import { homeworldAt } from '@sietch/catalog';
import { findFrame, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { placeShape, ringPath, territoryPath } from './geometry';

/** Marks where the running battle, a declared arrival or the Atomics Aftermath is. */
export function Happenings({ table }: { table: PublicState }): ReactNode {
  const battle = findFrame(table, 'battle');
  const aftermath = table.terror?.aftermath;
  const arrival = findFrame(table, 'shipment') ?? findFrame(table, 'move');
  return (
    <g className="happenings" aria-hidden>
      {battle && !homeworldAt(battle.territory) && (
        <path className="battlefield" d={territoryPath(table, battle.territory)} fillRule="evenodd" />
      )}
      {arrival && arrival.to !== 'reserves' && !homeworldAt(arrival.to) && (
        <path className="arrival" data-faction={arrival.faction} d={ringPath(placeShape(table, arrival.to).polygon)} />
      )}
      {aftermath && <path className="aftermath" d={territoryPath(table, aftermath)} />}
    </g>
  );
}
