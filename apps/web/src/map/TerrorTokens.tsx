import { type Point, territory } from '@sietch/catalog';
import type { PublicState, TerritoryId, View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Inspect } from '../inspect/subject';
import { TERROR_GLYPHS, terrorIn } from '../inspect/TerrorSheet';
import { Mark } from '../ui/Icon';
import { placeShape, territoryPath } from './geometry';

/** The middle of a territory's roomiest location. */
function heartOf(table: PublicState, id: TerritoryId): Point {
  const shapes = territory(id).locations.map((at) => placeShape(table, at));
  return shapes.reduce((widest, shape) => (shape.radius > widest.radius ? shape : widest)).anchor;
}

interface Props {
  game: View;
  scale: number;
  /** While the map is asked for a place, a tap goes to the ground beneath. */
  tappable: boolean;
}

/** The hidden Terror tokens and any Atomics Aftermath, in a column to the right of a territory's forces. */
export function TerrorTokens({ game, scale, tappable }: Props): ReactNode {
  const inspect = use(Inspect);
  const table = game.public;
  if (!table.terror) return null;
  const { placed, aftermath } = table.terror;
  const territories = new Set([...Object.keys(placed), ...(aftermath ? [aftermath] : [])]);
  return (
    <g aria-hidden data-faction="moritani">
      {aftermath && <path className="aftermath" d={territoryPath(table, aftermath)} />}
      {[...territories].map((id) => {
        const [x, y] = heartOf(table, id);
        const faces = [...terrorIn(game, id), ...(id === aftermath ? (['aftermath'] as const) : [])];
        return faces.map((face, place) => (
          <g
            key={`${id}/${place}`}
            className="terror"
            data-territory={id}
            data-face={face}
            data-tappable={tappable}
            transform={`translate(${x} ${y + 14}) scale(${scale}) translate(44 ${22 + 24 * place})`}
            onClick={() => inspect({ kind: 'terror' })}
          >
            <rect x={-14} y={-14} width={28} height={28} rx={4} />
            <Mark
              name={face === 'aftermath' ? 'atomics' : face ? TERROR_GLYPHS[face] : 'moritani'}
              x={0}
              y={0}
              size={21}
            />
          </g>
        ));
      })}
    </g>
  );
}
