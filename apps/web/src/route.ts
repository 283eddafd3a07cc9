import { useSyncExternalStore } from 'react';

export function tidyCode(text: string): string {
  return text.replace(/[^a-z0-9]/gi, '').toUpperCase();
}

export function roomPath(code: string): string {
  return `/r/${code}`;
}

export function navigate(path: string): void {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

function subscribe(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** The room in the address bar, or null on the home page. */
export function useRoomCode(): string | null {
  const path = useSyncExternalStore(subscribe, () => location.pathname);
  return tidyCode(/^\/r\/([^/]+)/.exec(path)?.[1]?.replaceAll('%20', '') ?? '') || null;
}
