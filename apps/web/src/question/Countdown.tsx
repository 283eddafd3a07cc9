import type { ReactNode } from 'react';
import { useNow } from '../net/use-now';

const TICK_MS = 100;

export function Countdown({ until, lengthMs }: { until: string; lengthMs: number }): ReactNode {
  const now = useNow(TICK_MS);
  const left = Math.max(0, Math.min(lengthMs, Date.parse(until) - now));
  return (
    <div className="countdown" role="timer">
      <progress max={lengthMs} value={left} aria-hidden />
      Passing in {Math.ceil(left / 1000)} s
    </div>
  );
}
