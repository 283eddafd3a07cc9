import { useSyncExternalStore } from 'react';

/** The same bound as in phone.css. */
const NARROW = matchMedia('(max-width: 999px)');

function subscribe(listener: () => void): () => void {
  NARROW.addEventListener('change', listener);
  return () => NARROW.removeEventListener('change', listener);
}

export function useNarrow(): boolean {
  return useSyncExternalStore(subscribe, () => NARROW.matches);
}
