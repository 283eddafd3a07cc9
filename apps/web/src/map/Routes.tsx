import { findFrame, type LocationId, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Course } from '../forms/course';
import { locationShape, placeShape, ringPath, trailPath } from './geometry';

/** An arrow along a path, which reads on any ground. */
export function Arrow({ d }: { d: string }): ReactNode {
  return (
    <>
      <path className="arrow-casing" d={d} />
      <path className="arrow" d={d} markerEnd="url(#arrowhead)" />
    </>
  );
}

function Line({ table, route, chosen }: { table: PublicState; route: LocationId[]; chosen: boolean }): ReactNode {
  return (
    <g className="route" data-chosen={chosen} data-route={route.join('>')}>
      <Arrow d={trailPath(route.map((id) => placeShape(table, id).anchor))} />
    </g>
  );
}

/** The routes on offer, the one that is chosen or declared, and the piles that it takes from. */
export function Routes({ table, course }: { table: PublicState; course: Course }): ReactNode {
  const declared = findFrame(table, 'move')?.routes ?? [];
  return (
    <g className="routes" aria-hidden>
      {course.piles.map((id) => (
        <path key={id} className="tapped-pile" data-pile={id} d={ringPath(locationShape(id).polygon)} />
      ))}
      {course.others.map((route, place) => (
        <Line key={place} table={table} route={route} chosen={false} />
      ))}
      {[...course.chosen, ...declared].map((route, place) => (
        <Line key={place} table={table} route={route} chosen />
      ))}
    </g>
  );
}
