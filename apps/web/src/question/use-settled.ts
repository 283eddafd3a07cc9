import { useEffect, useState } from 'react';

const SETTLE_MS = 250;

/** A new question takes no answer at first, so that a double tap cannot answer two. */
export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}
