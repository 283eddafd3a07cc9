import type { ReactNode } from 'react';

/** How many seconds a chart covers. */
export const SPAN = 120;

const HEIGHT = 40;

const shown = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });

/** One value a second, the latest at the right, on a scale from 0 to the peak. */
export function Chart({ title, values, alarming }: { title: string; values: number[]; alarming?: boolean }): ReactNode {
  const [peak, latest] = [Math.max(0, ...values), values.at(-1) ?? 0];
  const first = SPAN - values.length + 1;
  const line = values
    .map((value, index) => `${first + index},${HEIGHT * (1 - (0.95 * value) / (peak || 1))}`)
    .join(' ');
  return (
    <figure className="ops-chart" data-alarming={alarming && latest > 0}>
      <figcaption>
        {title} <strong>{shown(latest)}</strong>
      </figcaption>
      <svg viewBox={`0 0 ${SPAN} ${HEIGHT + 1}`} preserveAspectRatio="none" aria-hidden>
        <polygon points={`${first},${HEIGHT} ${line} ${SPAN},${HEIGHT}`} />
        <polyline points={line} />
      </svg>
      <small>Peak {shown(peak)} in 2 minutes</small>
    </figure>
  );
}
