import { useEffect, useState } from 'react';
import { serverNow } from '../net/api';

/** The server's time, to the second. */
export function useNow(): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(now, serverNow());
}
