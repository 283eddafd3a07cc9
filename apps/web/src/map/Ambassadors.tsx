import { territory } from '@sietch/catalog';
import type { PublicState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Inspect } from '../inspect/subject';
import { Mark } from '../ui/Icon';
import { placeShape } from './geometry';

interface Props {
  table: PublicState;
  scale: number;
  /** While the map is asked for a place, a tap goes to the ground beneath. */
  tappable: boolean;
}

/** Each stands on the upper edge of its stronghold, clear of the name and the forces. */
export function Ambassadors({ table, scale, tappable }: Props): ReactNode {
  const inspect = use(Inspect);
  return Object.entries(table.ambassadors?.placed ?? {}).flatMap(([stronghold, id]) =>
    territory(stronghold).locations.map((at) => {
      const { anchor, radius } = placeShape(table, at);
      return (
        <g
          key={at}
          className="ambassador"
          data-faction="ecaz"
          data-token={id}
          data-tappable={tappable}
          transform={`translate(${anchor[0] - 0.45 * radius} ${anchor[1] - 0.8 * radius - 14 * scale}) scale(${scale})`}
          onClick={() => inspect({ kind: 'ambassador', id })}
          aria-hidden
        >
          <path className="diamond" d="M0-23L23 0L0 23L-23 0Z" />
          <Mark name={id} x={0} y={0} size={21} />
        </g>
      );
    }),
  );
}
