import { DISCOVERIES, territory } from '@sietch/catalog';
import type { DiscoveryId, DiscoveryToken, LocationId, View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { discoveryGlyph, knownFace } from '../inspect/DiscoverySheet';
import { Inspect } from '../inspect/subject';
import { Mark } from '../ui/Icon';
import { placeShape, ringPath, spotOf } from './geometry';

interface Props {
  game: View;
  scale: number;
  open: ReadonlySet<LocationId>;
}

/** Its back, or its face on a dashed disc for a seat that has seen it. */
function FaceDown({ game, scale, open, token }: Props & { token: DiscoveryToken }): ReactNode {
  const inspect = use(Inspect);
  const face = knownFace(game, token);
  return (
    <g
      className="discovery"
      data-token={token.id}
      data-type={token.type}
      data-face={face}
      // While the map is asked for a place, a tap goes to the ground beneath.
      data-tappable={open.size === 0}
      transform={`translate(${spotOf(game.public, token)}) scale(${scale})`}
      onClick={() => inspect({ kind: 'discovery', id: token.id })}
    >
      <circle r={20} />
      <Mark name={face ? discoveryGlyph(face) : token.type} x={0} y={0} size={26} />
    </g>
  );
}

function Inside({ game, open, token, face }: Props & { token: DiscoveryToken; face: DiscoveryId }): ReactNode {
  return territory(face).locations.map((id) => {
    const { polygon, anchor } = placeShape(game.public, id);
    return (
      <g
        key={id}
        className="discovered"
        data-type={token.type}
        data-face={face}
        data-dimmed={open.size > 0 && !open.has(id)}
      >
        <path className="walls" d={ringPath(polygon)} />
        <Mark name={discoveryGlyph(face)} x={anchor[0]} y={anchor[1] - 4} size={32} />
      </g>
    );
  });
}

/** The face-down Discovery tokens, and the locations that have been revealed. */
export function Discoveries(props: Props): ReactNode {
  return (
    <g aria-hidden>
      {props.game.public.discoveries?.map((token) =>
        token.face ? (
          DISCOVERIES[token.face].kind === 'location' && (
            <Inside key={token.id} {...props} token={token} face={token.face} />
          )
        ) : (
          <FaceDown key={token.id} {...props} token={token} />
        ),
      )}
    </g>
  );
}
