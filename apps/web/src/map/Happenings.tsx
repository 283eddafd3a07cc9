import { homeworldAt } from '@sietch/catalog';
import { findFrame, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { placeShape, ringPath, territoryPath } from './geometry';

/** Marks where the running battle, a declared arrival, an entry or the Atomics Aftermath is. */
export function Happenings({ table }: { table: PublicState }): ReactNode {
  const battle = findFrame(table, 'battle');
  const aftermath = table.terror?.aftermath;
  const entry = findFrame(table, 'entry');
  // One entry may set off another, far from the arrival that began it all.
  const arrival = !entry && (findFrame(table, 'shipment') ?? findFrame(table, 'move'));
  return (
    <g className="happenings" aria-hidden>
      {battle && !homeworldAt(battle.territory) && (
        <path className="battlefield" d={territoryPath(table, battle.territory)} fillRule="evenodd" />
      )}
      {arrival && arrival.to !== 'reserves' && !homeworldAt(arrival.to) && (
        <path className="arrival" data-faction={arrival.faction} d={ringPath(placeShape(table, arrival.to).polygon)} />
      )}
      {entry && !homeworldAt(entry.territory) && (
        <path
          className="arrival"
          data-faction={entry.faction}
          d={territoryPath(table, entry.territory)}
          fillRule="evenodd"
        />
      )}
      {aftermath && <path className="aftermath" d={territoryPath(table, aftermath)} />}
    </g>
  );
}
