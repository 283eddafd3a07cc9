import { useSyncExternalStore } from 'react';

export function tidyCode(text: string): string {
  return text.replace(/[^a-z0-9]/gi, '').toUpperCase();
}

export function roomPath(code: string): string {
  return `/r/${code}`;
}

/** The rule book, open at a rule or at its contents. */
export function rulePath(id?: string): string {
  return id ? `/rules#${id}` : '/rules';
}

export type PassKind = 'seat' | 'newcomer';

export interface LinkedPass {
  kind: PassKind;
  pass: string;
}

/** The pass is in the fragment, which reaches no server, proxy or log. */
export function passPath(code: string, kind: PassKind, pass: string): string {
  return `${roomPath(code)}#${kind}=${pass}`;
}

export function navigate(path: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

function subscribe(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

export function useLinkedPass(): LinkedPass | null {
  const [, kind, pass] = /^#(seat|newcomer)=([\w-]+)/.exec(useSyncExternalStore(subscribe, () => location.hash)) ?? [];
  return pass ? { kind: kind as PassKind, pass } : null;
}

export const REPLAY_HASH = '#replay';

export function useWantsReplay(): boolean {
  return useSyncExternalStore(subscribe, () => location.hash === REPLAY_HASH);
}

/** The room in the address bar, or null on the home page. */
export function useRoomCode(): string | null {
  const path = useSyncExternalStore(subscribe, () => location.pathname);
  return tidyCode(/^\/r\/([^/]+)/.exec(path)?.[1]?.replaceAll('%20', '') ?? '') || null;
}
