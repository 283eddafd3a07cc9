import { type ReactNode, useEffect, useState } from 'react';
import { serverNow } from '../net/api';

const TICK_MS = 100;

export function Countdown({ until, lengthMs }: { until: string; lengthMs: number }): ReactNode {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.min(lengthMs, Date.parse(until) - now));
  return (
    <div className="countdown" role="timer">
      <progress max={lengthMs} value={left} aria-hidden />
      Passing in {Math.ceil(left / 1000)} s
    </div>
  );
}
