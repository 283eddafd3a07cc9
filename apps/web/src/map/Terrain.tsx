import { POLAR_SINK, SECTOR_COUNT, TERRITORIES, type Territory } from '@sietch/catalog';
import { memo, type ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { CENTRE, DISC, locationShape, outlinePath, polar, RIM, ringPath, territoryShape } from './geometry';

const SECTORS = Array.from({ length: SECTOR_COUNT }, (_, index) => index + 1);
const SANDS = ['#f0d9a6', '#e6c286', '#ecd096', '#f4e1b8', '#e2ba7a'];
const FILLS: Partial<Record<Territory['terrain'], string>> = {
  rock: '#8f6b49',
  stronghold: '#7c2d26',
  'polar-sink': '#e4efee',
};

function Ground({ territory: { id, terrain }, index }: { territory: Territory; index: number }): ReactNode {
  const d = outlinePath(id);
  const fill = terrain === 'sand' ? SANDS[index % SANDS.length] : FILLS[terrain];
  return (
    <g className={terrain}>
      <clipPath id={`inside-${id}`}>
        <path d={d} clipRule="evenodd" />
      </clipPath>
      <path d={d} fill={fill} fillRule="evenodd" />
      {(terrain === 'sand' || terrain === 'rock') && <path d={d} fill={`url(#${terrain})`} fillRule="evenodd" />}
      <g className="bevel" clipPath={`url(#inside-${id})`}>
        <path d={d} strokeWidth={22} />
        <path d={d} strokeWidth={10} />
      </g>
    </g>
  );
}

function Legend({ territory: { id, terrain, spiceBlow, ornithopters } }: { territory: Territory }): ReactNode {
  const { label, spice } = territoryShape(id);
  return (
    <g className={`legend ${terrain}`}>
      {terrain === 'stronghold' && (
        <Mark name={ornithopters ? 'city' : 'sietch'} x={label.x} y={label.y + 50} size={50} />
      )}
      {spice && (
        <g className="blow-site">
          <Mark name="spice" x={spice[0]} y={spice[1]} size={27} />
          <text x={spice[0]} y={spice[1]}>
            {spiceBlow?.amount}
          </text>
        </g>
      )}
    </g>
  );
}

/** The printed board, which changes only when the Shield Wall falls. */
export const Terrain = memo(function Terrain({ wallStands }: { wallStands: boolean }): ReactNode {
  const spokes = (from: number, to: number): string =>
    SECTORS.map((n) => `M${polar(n, from)}L${polar(n, to)}`).join('');
  return (
    <g className="terrain" aria-hidden>
      <defs>
        <pattern id="sand" width="64" height="26" patternUnits="userSpaceOnUse" patternTransform="rotate(-18)">
          <path d="M0 8q16-9 32 0t32 0M10 21q11-6 22 0" fill="none" stroke="#9c6a2a" opacity="0.13" />
        </pattern>
        <pattern id="rock" width="38" height="34" patternUnits="userSpaceOnUse" patternTransform="rotate(8)">
          <path d="M3 13l6-7 6 7M22 29l5-6 5 6" fill="none" stroke="#2d1a0c" strokeWidth="1.4" opacity="0.16" />
        </pattern>
        <radialGradient id="daylight" cx="0.46" cy="0.42" r="0.6">
          <stop offset="0" stopColor="#fff6dc" stopOpacity="0.16" />
          <stop offset="0.62" stopColor="#e08a2c" stopOpacity="0.04" />
          <stop offset="1" stopColor="#8a3408" stopOpacity="0.34" />
        </radialGradient>
        <marker id="arrowhead" viewBox="-6 -6 12 12" markerWidth="4.5" markerHeight="4.5" orient="auto">
          <path d="M-4.5-4.5L4.5 0L-4.5 4.5L-2.5 0Z" fill="#fffdf2" stroke="#160c05" strokeLinejoin="round" />
        </marker>
        <clipPath id="outside-sink">
          <path d={`M-99-99H1099V1099H-99Z${ringPath(locationShape(POLAR_SINK).polygon)}`} clipRule="evenodd" />
        </clipPath>
      </defs>
      <circle className="rim" cx={CENTRE} cy={CENTRE} r={RIM} />
      {TERRITORIES.map((territory, index) => (
        <Ground key={territory.id} territory={territory} index={index} />
      ))}
      <circle cx={CENTRE} cy={CENTRE} r={DISC} fill="url(#daylight)" />
      <path className="spokes" d={spokes(0, DISC)} clipPath="url(#outside-sink)" />
      <path className="ticks" d={spokes(DISC, RIM)} />
      <path className="borders" d={TERRITORIES.map(({ id }) => outlinePath(id)).join('')} />
      {wallStands ? (
        TERRITORIES.filter(({ sheltered }) => sheltered).map(({ id }) => (
          <path key={id} className="shelter" d={outlinePath(id)} clipPath={`url(#inside-${id})`} />
        ))
      ) : (
        <path className="breach" d={outlinePath('shield-wall')} clipPath="url(#inside-shield-wall)" />
      )}
      <circle className="edge" cx={CENTRE} cy={CENTRE} r={DISC} />
      {TERRITORIES.map((territory) => (
        <Legend key={territory.id} territory={territory} />
      ))}
      {SECTORS.map((sector) => {
        const [x, y] = polar(sector + 0.5, (DISC + RIM) / 2);
        return (
          <text key={sector} className="sector" x={x} y={y}>
            {sector}
          </text>
        );
      })}
    </g>
  );
});
