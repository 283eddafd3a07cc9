import { FACTIONS } from '@sietch/catalog';
import type { FactionId, Tally } from '@sietch/contracts';
import type { CSSProperties, ReactNode } from 'react';
import { Emblem } from '../ui/Emblem';
import { Mark } from '../ui/Icon';
import { spread } from './spread';

interface Props {
  tallies: Tally[];
  factions: FactionId[];
}
type Measure = 'spice' | 'strongholds';

const PLOT = { left: 26, right: 296, top: 12, bottom: 178 };
const BADGE = 10;
/** So that lines can be told apart without colour. */
const DASHES = ['none', '7 4', '1 5', '12 4 1 4', '3 5', '16 5'];

const valuesOf = (tallies: Tally[], faction: FactionId, measure: Measure): number[] =>
  tallies.map(({ factions }) => factions[faction]?.[measure] ?? 0);

const mostOf = ({ tallies, factions }: Props, measure: Measure): number =>
  Math.max(1, ...factions.flatMap((faction) => valuesOf(tallies, faction, measure)));

function SpiceLines(props: Props): ReactNode {
  const { tallies, factions } = props;
  const { left, right, top, bottom } = PLOT;
  const most = mostOf(props, 'spice');
  const gap = 5 * Math.ceil(most / 25);
  const levels = Array.from({ length: Math.ceil(most / gap) + 1 }, (_, level) => level * gap);
  const x = (place: number): number => right - ((right - left) * (tallies.length - 1 - place)) / (tallies.length - 0.7);
  const y = (spice: number): number => bottom - ((bottom - top) * spice) / (gap * (levels.length - 1));
  const series = factions.map((faction) => valuesOf(tallies, faction, 'spice'));
  const ends = series.map((values) => values.at(-1) ?? 0);
  const badges = spread(ends.map(y), 2 * BADGE + 1, bottom);

  return (
    <svg className="spice-lines" viewBox="0 0 350 200" role="img" aria-label="Spice by turn. Its numbers follow.">
      {levels.map((level) => (
        <g key={level}>
          <line x1={left} x2={right} y1={y(level)} y2={y(level)} />
          <text x={left - 6} y={y(level)} textAnchor="end">
            {level}
          </text>
        </g>
      ))}
      {tallies.map(({ turn }, place) => (
        <text key={turn} x={x(place)} y={bottom + 14} textAnchor="middle">
          {turn}
        </text>
      ))}
      {factions.map((faction, index) => {
        const points = series[index]?.map((spice, place) => [x(place), y(spice)]) ?? [];
        const badge = { x: right + 2 * BADGE, y: badges[index] ?? 0 };
        return (
          <g key={faction} data-faction={faction}>
            <polyline points={points.join(' ')} strokeDasharray={DASHES[index]} />
            <path className="lead" d={`M${points.at(-1)?.join(' ')}L${badge.x - BADGE} ${badge.y}`} />
            {points.map(([cx, cy]) => (
              <circle key={cx} cx={cx} cy={cy} r={2.5} />
            ))}
            <circle className="badge-disc" cx={badge.x} cy={badge.y} r={BADGE} />
            <Mark name={faction} {...badge} size={1.4 * BADGE} />
            <text x={badge.x + BADGE + 3} y={badge.y}>
              {ends[index]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** A row of bars for each faction, where lines would lie on top of each other. */
function Bars({ measure, name, ...props }: Props & { measure: Measure; name: string }): ReactNode {
  const { tallies, factions } = props;
  const most = mostOf(props, measure);
  return (
    <table className="turn-bars" aria-label={name}>
      <thead>
        <tr>
          <th scope="col">Turn</th>
          {tallies.map(({ turn }) => (
            <th key={turn} scope="col">
              {turn}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {factions.map((faction) => (
          <tr key={faction} data-faction={faction}>
            <th scope="row" title={FACTIONS[faction].name}>
              <Emblem faction={faction} />
              <span className="unseen">{FACTIONS[faction].name}</span>
            </th>
            {valuesOf(tallies, faction, measure).map((value, place) => (
              <td key={place} data-zero={value === 0} style={{ '--share': value / most } as CSSProperties}>
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Charts(props: Props): ReactNode {
  return (
    <div className="turn-charts">
      <h3 className="label">Strongholds</h3>
      <Bars {...props} measure="strongholds" name="Strongholds by turn" />
      <small>At the end of each turn. Allies count theirs together.</small>
      <h3 className="label">Spice</h3>
      <SpiceLines {...props} />
      <details>
        <summary>Spice in numbers</summary>
        <Bars {...props} measure="spice" name="Spice by turn" />
      </details>
    </div>
  );
}
