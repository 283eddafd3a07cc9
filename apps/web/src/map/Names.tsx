import { location, type Point, TERRITORIES } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { isInside, locationShape, territoryShape } from './geometry';
import type { NameShifts } from './name-shifts';

interface Props {
  storm: number;
  shifts: NameShifts;
  open: ReadonlySet<LocationId>;
}

/** The territories' names, above whatever shades the ground, and in a colour that reads on it. */
export function Names({ storm, shifts, open }: Props): ReactNode {
  return (
    <g className="names" aria-hidden>
      {TERRITORIES.map(({ id, terrain, locations }) => {
        const { x, y, angle, size, lines } = territoryShape(id).label;
        const shift = shifts[id];
        if (shift === null) return null;
        const middle: Point = shift ? [x + shift[0], y + shift[1]] : [x, y];
        const under = locations.find((at) => isInside(middle, locationShape(at).polygon));
        const isDimmed = open.size > 0 && !(under ? [under] : locations).some((at) => open.has(at));
        const isInStorm = under !== undefined && location(under).sector === storm;
        return (
          <text
            key={id}
            className={terrain}
            data-shade={isDimmed ? 'dimmed' : isInStorm ? 'storm' : undefined}
            fontSize={size}
            style={{ translate: `${middle[0]}px ${middle[1]}px`, rotate: `${angle}deg` }}
          >
            {lines.map((line, index) => (
              <tspan key={line} x={0} y={(index - (lines.length - 1) / 2) * size * 0.95}>
                {line}
              </tspan>
            ))}
          </text>
        );
      })}
    </g>
  );
}
