import { SECTOR_COUNT } from '@sietch/catalog';
import { type ReactNode, useState } from 'react';
import { Mark } from '../ui/Icon';
import { CENTRE, DISC, polar, RIM, SECTOR_DEGREES, wedgePath } from './geometry';

const GUSTS = [170, 215, 260, 305, 350, 395, 440]
  .map((radius, index) => {
    const start = index % 2 ? 1.1 : 1.35;
    return `M${polar(start, radius)}Q${polar(start + 0.3, radius + 12)} ${polar(start + 0.55, radius - 4)}`;
  })
  .join('');

interface Props {
  sector: number;
  /** The least and the most sectors that it is known to be about to cross. */
  forecast: [number, number];
  onOpen: () => void;
}

export function Storm({ sector, forecast: [least, most], onOpen }: Props): ReactNode {
  // Counted on past 18, so that the storm never turns backwards on screen.
  const [travelled, setTravelled] = useState(sector - 1);
  const ahead = (sector - 1 - (travelled % SECTOR_COUNT) + SECTOR_COUNT) % SECTOR_COUNT;
  if (ahead > 0) setTravelled(travelled + ahead);

  const [x, y] = polar(1.2, (DISC + RIM) / 2);
  return (
    <g clipPath="url(#outside-sink)" aria-hidden>
      {Array.from({ length: Math.min(most, SECTOR_COUNT - 1) }, (_, step) => (
        <path
          key={step}
          className="storm-path"
          data-sure={step < least}
          d={wedgePath(sector + step + 1, DISC - 8, RIM)}
        />
      ))}
      <g
        className="storm"
        style={{ rotate: `${-travelled * SECTOR_DEGREES}deg`, transformOrigin: `${CENTRE}px ${CENTRE}px` }}
      >
        <path className="storm-cloud" d={wedgePath(1, 1, RIM)} />
        <path className="storm-handle" d={wedgePath(1, DISC, RIM + 6)} onClick={onOpen} />
        <path className="storm-gusts" d={GUSTS} />
        <g
          className="storm-sign"
          style={{ rotate: `${travelled * SECTOR_DEGREES}deg`, transformOrigin: `${x}px ${y}px` }}
        >
          <Mark name="storm" x={x} y={y} size={26} />
        </g>
      </g>
    </g>
  );
}
