import type { ReactNode } from 'react';
import { type Glyph, GLYPHS } from './glyphs';

export function Icon({ name }: { name: Glyph }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden>
      <path d={GLYPHS[name]} fillRule="evenodd" />
    </svg>
  );
}

/** A glyph inside a larger drawing, centred on a point. */
export function Mark({ name, x, y, size }: { name: Glyph; x: number; y: number; size: number }): ReactNode {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path className="mark" d={GLYPHS[name]} fillRule="evenodd" transform={transform} />;
}
