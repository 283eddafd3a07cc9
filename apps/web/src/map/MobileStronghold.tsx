import { MOBILE_STRONGHOLD } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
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

interface Props {
  at: LocationId;
  scale: number;
  /** While the map is asked for another place, a tap goes to the ground beneath. */
  onTap: (() => void) | undefined;
}

/** A pin whose point is in the anchor's sector, tethered to the hull. */
export function Anchor({ at, scale, onTap }: Props): ReactNode {
  const { anchor, radius } = locationShape(at);
  const [x, y] = [anchor[0] - 0.6 * radius, anchor[1] - 0.4 * radius];
  return (
    <g className="anchor" data-faction="ixians" data-anchor={at} aria-hidden>
      <path className="tether" d={`M${hull[0] + 58},${hull[1] - 58}L${x},${y}`} />
      <g transform={`translate(${x} ${y}) scale(${scale})`} data-tappable={!!onTap} onClick={onTap}>
        <path className="pin" d="M0 0L-17-24A20 20 0 1 1 17-24Z" />
        <Mark name="ixians" x={0} y={-35} size={28} />
      </g>
    </g>
  );
}
