import { DISCOVERIES, territory } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { discoveryGlyph } from '../ui/piece-glyphs';
import { placeShape, ringPath } from './geometry';

/** The locations that have been revealed. */
export function Discoveries({ table, open }: { table: PublicState; open: ReadonlySet<LocationId> }): ReactNode {
  return table.discoveries?.flatMap(({ face, type }) =>
    face && DISCOVERIES[face].kind === 'location'
      ? territory(face).locations.map((id) => {
          const { polygon, anchor } = placeShape(table, id);
          const dimmed = open.size > 0 && !open.has(id);
          return (
            <g key={id} className="discovered" data-type={type} data-face={face} data-dimmed={dimmed}>
              <path className="walls" d={ringPath(polygon)} />
              <Mark name={discoveryGlyph(face)} x={anchor[0]} y={anchor[1]} size={32} />
            </g>
          );
        })
      : [],
  );
}
