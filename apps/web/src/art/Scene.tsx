import type { ReactNode } from 'react';
import type { Drawing } from './drawing';

/** The window of a card: two moons over dunes, in the card's colour, behind its subject. */
export function Scene({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="scene" viewBox="0 0 60 48" aria-hidden>
      <circle className="glow" cx="30" cy="26" r="21" />
      <circle className="glow" cx="52" cy="6" r="3" />
      <circle className="glow" cx="56" cy="12" r="1.5" />
      <path className="dune" d="M-30 40L0 35q12-7 26 0t34-3l30 6v30H-30z" />
      <path className="dune" d="M-30 38L0 43q20 2 34-3t26 1l30 2v25H-30z" />
      {children}
    </svg>
  );
}

export function Picture({ of: { pale, gold, dark, line, tilt = 0 } }: { of: Drawing }): ReactNode {
  return (
    <Scene>
      <g className="inked" transform={`rotate(${tilt} 30 24)`}>
        {Object.entries({ pale, gold, dark, line }).map(([ink, d]) => d && <path key={ink} data-ink={ink} d={d} />)}
      </g>
    </Scene>
  );
}
