import { homeworldAt } from '@sietch/catalog';
import { findFrame, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { placeShape, ringPath, territoryPath, territoryShape } from './geometry';

/** Marks where the running battle, worm or declared arrival is. */
export function Happenings({ table }: { table: PublicState }): ReactNode {
  const battle = findFrame(table, 'battle');
  const worms = new Set(
    [findFrame(table, 'blow')?.worms ?? [], findFrame(table, 'worm') ?? []].flat().map(({ territory }) => territory),
  );
  const arrival = findFrame(table, 'shipment') ?? findFrame(table, 'move');
  return (
    <g className="happenings" aria-hidden>
      {battle && !homeworldAt(battle.territory) && (
        <path className="battlefield" d={territoryPath(table, battle.territory)} fillRule="evenodd" />
      )}
      {arrival && arrival.to !== 'reserves' && !homeworldAt(arrival.to) && (
        <path className="arrival" data-faction={arrival.faction} d={ringPath(placeShape(table, arrival.to).polygon)} />
      )}
      {[...worms].map((id) => {
        const { spice, label } = territoryShape(id);
        const [x, y] = spice ?? [label.x, label.y];
        return (
          <g key={id} className="worm">
            <circle cx={x} cy={y} r={25} />
            <Mark name="worm" x={x} y={y} size={52} />
          </g>
        );
      })}
    </g>
  );
}
