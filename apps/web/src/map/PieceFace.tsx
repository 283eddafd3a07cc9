import { location } from '@sietch/catalog';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { discoveryGlyph, TERROR_GLYPHS } from '../ui/piece-glyphs';
import type { Piece } from './arrangement';
import { regular, ringPath } from './geometry';
import { Token } from './Token';

/** The shape of the mobile stronghold, in small. */
const PIN = ringPath(regular(6, [0, 0], 21, Math.PI / 12));

/** A piece, drawn about the origin. Each kind has an outline of its own, so that none is told by colour alone. */
export function PieceFace({ piece }: { piece: Piece }): ReactNode {
  switch (piece.kind) {
    case 'forces': {
      const { faction, stack, advisors } = piece;
      // Keyed by its count, so that a change replays the arrival.
      return <Token key={`${stack.normal}/${stack.elite}/${stack.token}`} {...{ faction, stack, advisors }} />;
    }
    case 'spice':
      return (
        <g key={piece.amount} className="spice-heap">
          <Mark name="spice" x={0} y={0} size={44} />
          <text>{piece.amount}</text>
        </g>
      );
    case 'ambassador':
      return (
        <g className="ambassador" data-faction="ecaz" data-token={piece.id}>
          <path className="diamond" d="M0-23L23 0L0 23L-23 0Z" />
          <Mark name={piece.id} x={0} y={0} size={21} />
        </g>
      );
    case 'terror': {
      const { face, at } = piece;
      const glyph = face === 'aftermath' ? 'atomics' : face ? TERROR_GLYPHS[face] : 'moritani';
      return (
        <g className="terror" data-faction="moritani" data-territory={location(at).territory.id} data-face={face}>
          <rect x={-15} y={-15} width={30} height={30} rx={4} />
          <Mark name={glyph} x={0} y={0} size={22} />
        </g>
      );
    }
    case 'discovery': {
      const { token, face } = piece;
      return (
        <g className="discovery" data-token={token.id} data-type={token.type} data-face={face}>
          <circle r={20} />
          <Mark name={face ? discoveryGlyph(face) : token.type} x={0} y={0} size={26} />
        </g>
      );
    }
    case 'anchor':
      return (
        <g className="anchor" data-faction="ixians" data-anchor={piece.at}>
          <path className="pin" d={PIN} />
          <Mark name="ixians" x={0} y={0} size={27} />
        </g>
      );
    case 'worm':
      return (
        <g className="worm">
          <circle r={24} />
          <Mark name="worm" x={0} y={0} size={50} />
        </g>
      );
  }
}
