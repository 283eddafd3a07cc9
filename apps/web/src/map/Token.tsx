import type { ReactNode } from 'react';
import type { Garrison } from '../table/reading';
import { Mark } from '../ui/Icon';

export const TOKEN_HEIGHT = 30;
const DIGIT = 11;

const mainWidth = (count: number): number => (count > 0 ? 35 + DIGIT * String(count).length : 28);

export function tokenWidth({ stack: { normal, elite, token }, advisors }: Garrison): number {
  return mainWidth(normal) + (elite > 0 ? 36 : 0) + (advisors ? 22 : 0) + (token ? 30 : 0);
}

/** One faction's forces in one location: its emblem and count, then a star and count for elites, or a No-Field. */
export function Token(garrison: Garrison): ReactNode {
  const { faction, stack, advisors } = garrison;
  const { normal, elite, token } = stack;
  const main = mainWidth(normal);
  const width = tokenWidth(garrison);
  const left = -width / 2;
  const corner = advisors ? 4 : TOKEN_HEIGHT / 2;
  return (
    <g className={advisors ? 'token advisors' : 'token'} data-faction={faction}>
      <rect
        className="token-shadow"
        x={left - 2}
        y={-TOKEN_HEIGHT / 2 - 2}
        width={width + 4}
        height={TOKEN_HEIGHT + 6}
        rx={corner + 2}
      />
      <rect className="token-body" x={left} y={-TOKEN_HEIGHT / 2} width={width} height={TOKEN_HEIGHT} rx={corner} />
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
