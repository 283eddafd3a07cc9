import { MOBILE_STRONGHOLD, type Point } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Inspect, type Subject } from '../inspect/subject';
import { Mark } from '../ui/Icon';
import { type Arrangement, CIRCLE_RADIUS, type Piece } from './arrangement';
import { circlePoint, gap, isInside, locationShape, placeShape } from './geometry';
import type { Box } from './packing';
import { PieceFace } from './PieceFace';

function subjectOf(piece: Piece): Subject | undefined {
  if (piece.kind === 'ambassador') return { kind: 'ambassador', id: piece.id };
  if (piece.kind === 'discovery') return { kind: 'discovery', id: piece.token.id };
  return piece.kind === 'terror' ? { kind: 'terror' } : undefined;
}

/** Ties a piece that found no room on its own ground to a peg just inside it. */
function Leash({ table, at, box, scale }: { table: PublicState; at: LocationId; box: Box; scale: number }): ReactNode {
  const { polygon, anchor, radius } = placeShape(table, at);
  const from: Point = [box.x, box.y];
  if (isInside(from, polygon)) return null;
  const share = (0.8 * radius) / gap(from, anchor);
  const [x, y] = [anchor[0] + (box.x - anchor[0]) * share, anchor[1] + (box.y - anchor[1]) * share];
  return (
    <g className="leash" strokeWidth={2 * scale}>
      <path d={`M${from}L${x},${y}`} strokeWidth={6 * scale} />
      <path className="cord" d={`M${from}L${x},${y}`} />
      <circle cx={x} cy={y} r={4.5 * scale} />
    </g>
  );
}

interface Props {
  table: PublicState;
  pieces: Arrangement['pieces'];
  /** Enlarges the pieces where the map is drawn small. */
  scale: number;
  open: ReadonlySet<LocationId>;
  onTap: (at: LocationId) => void;
  onHover: (at: LocationId) => void;
}

/** The player circles and all that stands on the board. A piece takes the taps of its place, which it may overhang. */
export function Pieces({ table, pieces, scale, open, onTap, onHover }: Props): ReactNode {
  const inspect = use(Inspect);
  const pin = pieces.find(({ kind }) => kind === 'anchor')?.box;
  const [hullX, hullY] = locationShape(MOBILE_STRONGHOLD.id).anchor;
  return (
    <g className="pieces" aria-hidden>
      {pin && <path className="tether" d={`M${hullX + 58},${hullY - 58}L${pin.x},${pin.y}`} />}
      {table.order.map((faction) => (
        <g
          key={faction}
          className="circle"
          data-faction={faction}
          onClick={() => inspect({ kind: 'faction', id: faction })}
          transform={`translate(${circlePoint(table, faction)}) scale(${Math.min(1.2, scale)})`}
        >
          <circle r={CIRCLE_RADIUS} />
          <Mark name={faction} x={0} y={0} size={24} />
        </g>
      ))}
      {pieces.map(({ key, at, box }) => (
        <Leash key={key} table={table} at={at} box={box} scale={scale} />
      ))}
      {pieces.map((piece) => {
        const at = piece.kind === 'anchor' ? MOBILE_STRONGHOLD.id : piece.at;
        const subject = open.size === 0 && subjectOf(piece);
        return (
          <g
            key={piece.key}
            className="piece"
            data-at={piece.at}
            // While the map is asked for another place, a tap goes to the ground beneath.
            data-tappable={open.size === 0 || open.has(at)}
            style={{ transform: `translate(${piece.box.x}px, ${piece.box.y}px) scale(${scale})` }}
            onClick={() => (subject ? inspect(subject) : onTap(at))}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onHover(at)}
          >
            <PieceFace piece={piece} />
          </g>
        );
      })}
    </g>
  );
}
