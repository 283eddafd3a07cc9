import type { ReactNode } from 'react';
import { VIEW_BOX } from './geometry';
import { Storm } from './Storm';
import { Terrain } from './Terrain';

/** The empty board, as a picture. */
export function BoardArt(): ReactNode {
  return (
    <svg className="board" viewBox={VIEW_BOX} role="img" aria-label="The map of Arrakis">
      <Terrain wallStands />
      <Storm sector={4} />
    </svg>
  );
}
