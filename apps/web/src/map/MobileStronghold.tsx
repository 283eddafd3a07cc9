import { MOBILE_STRONGHOLD } from '@sietch/catalog';
import type { ReactNode } from 'react';
import { locationShape, ringPath } from './geometry';

const { polygon, anchor: hull } = locationShape(MOBILE_STRONGHOLD.id);

/** The stronghold itself, under its forces. */
export function Hull(): ReactNode {
  return (
    <g className="hull" data-faction="ixians" aria-hidden>
      <path d={ringPath(polygon)} />
      <text x={hull[0]} y={hull[1] - 42}>
        Mobile
      </text>
      <text x={hull[0]} y={hull[1] - 20}>
        Stronghold
      </text>
    </g>
  );
}
