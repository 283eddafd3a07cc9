import { useEffect, useState } from 'react';
import { serverNow } from './api';

/** The server's time, read again at each tick. */
export function useNow(tickMs = 1000): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return Math.max(now, serverNow());
}
