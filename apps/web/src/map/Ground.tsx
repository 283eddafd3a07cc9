import type { LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Places } from '../forms/places';
import { locationsInPlay } from '../table/reading';
import { Discoveries } from './Discoveries';
import { placeShape, ringPath } from './geometry';

/** More outlines than this would bury the borders, and dimming the rest is enough. */
const MOST_OUTLINED = 40;

interface Props {
  table: PublicState;
  places: Places;
  /** The place that the keyboard is on. */
  cursor: LocationId | null;
  onTap: (at: LocationId) => void;
  onHover: (at: LocationId) => void;
}

/** The places as targets: those that a question offers are lit, and the others dimmed. */
export function Ground({ table, places: { open, chosen }, cursor, onTap, onHover }: Props): ReactNode {
  const shapes = locationsInPlay(table).map(({ id }) => ({ id, d: ringPath(placeShape(table, id).polygon) }));
  const outlines = (has: (at: LocationId) => boolean, className?: string): ReactNode =>
    shapes.filter(({ id }) => has(id)).map(({ id, d }) => <path key={id} d={d} className={className} />);
  return (
    <>
      <g className="places" data-asking={open.size > 0}>
        {shapes.map(({ id, d }) => (
          <path
            key={id}
            d={d}
            data-location={id}
            data-open={open.has(id)}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onHover(id)}
            onClick={() => onTap(id)}
          />
        ))}
      </g>
      <Discoveries table={table} open={open} />
      <g className="lights">
        {outlines((at) => open.size <= MOST_OUTLINED && open.has(at) && !chosen.has(at))}
        {outlines((at) => chosen.has(at), 'chosen')}
        {outlines((at) => at === cursor, 'cursor-casing')}
        {outlines((at) => at === cursor, 'cursor')}
      </g>
    </>
  );
}
