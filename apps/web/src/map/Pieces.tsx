import { DISCOVERED_LOCATIONS, location, type Point } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { type Garrison, garrisons, locationsInPlay, standings } from '../table/reading';
import { Mark } from '../ui/Icon';
import { DISC, locationShape, placeShape, polar, RIM, territoryShape } from './geometry';

const HEIGHT = 30;
const DIGIT = 11;

/** One faction's forces in one location: its emblem and count, then a star and count for elites, or a No-Field. */
function Token({ faction, stack: { normal, elite, token }, advisors }: Garrison): ReactNode {
  const main = normal > 0 ? 35 + DIGIT * String(normal).length : 28;
  const width = main + (elite > 0 ? 36 : 0) + (advisors ? 22 : 0) + (token ? 30 : 0);
  const left = -width / 2;
  const corner = advisors ? 4 : HEIGHT / 2;
  return (
    <g className={advisors ? 'token advisors' : 'token'} data-faction={faction}>
      <rect
        className="token-shadow"
        x={left - 2}
        y={-HEIGHT / 2 - 2}
        width={width + 4}
        height={HEIGHT + 6}
        rx={corner + 2}
      />
      <rect className="token-body" x={left} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={corner} />
      <Mark name={faction} x={left + 16} y={0} size={18} />
      {normal > 0 && <text x={left + (main + 19) / 2}>{normal}</text>}
      {advisors && <Mark name="eye" x={left + main + 7} y={0} size={20} />}
      {!!token && (
        <g className="token-no-field">
          <circle cx={left + main + 14} r={13.5} />
          <Mark name="no-field" x={left + main + 14} y={0} size={26} />
        </g>
      )}
      {elite > 0 && (
        <g className="token-elite">
          <rect x={left + main - 2} y={-12} width={35} height={24} rx={12} />
          <Mark name="elite" x={left + main + 9} y={0} size={15} />
          <text x={left + main + 23}>{elite}</text>
        </g>
      )}
    </g>
  );
}

function Heap({ amount }: { amount: number }): ReactNode {
  return (
    <g className="spice-heap">
      <Mark name="spice" x={0} y={0} size={44} />
      <text>{amount}</text>
    </g>
  );
}

/** Spice lies on its printed mark, unless tokens would cover it there. */
function heapPoint(at: LocationId, tokens: number, scale: number): Point {
  const { id, spiceBlow } = location(at).territory;
  const { anchor } = locationShape(at);
  const [x, y] = (spiceBlow?.location === at && territoryShape(id).spice) || anchor;
  const clearance = (17 + (tokens * HEIGHT) / 2) * scale;
  const covered = tokens > 0 && Math.abs(x - anchor[0]) < 60 * scale && Math.abs(y - anchor[1]) < clearance;
  return covered ? [x, anchor[1] + (y > anchor[1] ? clearance : -clearance)] : [x, y];
}

function Forces({ table, at, scale }: { table: PublicState; at: LocationId; scale: number }): ReactNode {
  const present = garrisons(table, at);
  const [x, y] = placeShape(table, at).anchor;
  const { terrain } = location(at).territory;
  const columns = present.length > 3 ? 2 : 1;
  const rows = Math.ceil(present.length / columns);
  // These have their name just above the middle, so their tokens hang below it.
  const named = terrain === 'stronghold' || terrain === 'polar-sink' ? 8 + rows * 8 * scale : 0;
  // A discovered location is too small to hold them, and its sign must stay in sight.
  const drop = DISCOVERED_LOCATIONS.includes(location(at)) ? 8 + (rows * HEIGHT * scale) / 2 : named;
  return present.map((garrison, index) => {
    const dx = ((index % columns) - (columns - 1) / 2) * 66;
    const dy = (Math.floor(index / columns) - (rows - 1) / 2) * (HEIGHT + 3);
    return (
      <g key={garrison.faction} transform={`translate(${x} ${y + drop}) scale(${scale}) translate(${dx} ${dy})`}>
        {/* Keyed by its count, so that a change replays the arrival. */}
        <Token key={`${garrison.stack.normal}/${garrison.stack.elite}/${garrison.stack.token}`} {...garrison} />
      </g>
    );
  });
}

interface Props {
  table: PublicState;
  /** Enlarges the pieces where the map is drawn small. */
  scale: number;
  /** Tokens can overhang their location, so those in these places take its taps themselves. */
  open: ReadonlySet<LocationId>;
  onTap: (at: LocationId) => void;
}

/** Spice, forces and player circles. */
export function Pieces({ table, scale, open, onTap }: Props): ReactNode {
  return (
    <g className="pieces" aria-hidden>
      {standings(table).map(([faction, { circle }]) => {
        const [x, y] = polar(circle + 0.78, (DISC + RIM) / 2);
        return (
          <g key={faction} className="circle" data-faction={faction}>
            <circle cx={x} cy={y} r={19} />
            <Mark name={faction} x={x} y={y} size={24} />
          </g>
        );
      })}
      {Object.entries(table.spice).map(([at, amount]) => {
        const [x, y] = heapPoint(at, garrisons(table, at).length, scale);
        return (
          amount > 0 && (
            <g key={at} transform={`translate(${x} ${y}) scale(${scale})`}>
              <Heap key={amount} amount={amount} />
            </g>
          )
        );
      })}
      {locationsInPlay(table).map(({ id }) => (
        <g key={id} data-open={open.has(id)} onClick={() => onTap(id)}>
          <Forces table={table} at={id} scale={scale} />
        </g>
      ))}
    </g>
  );
}
