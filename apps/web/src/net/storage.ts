import { MAX_OWN_TABLES } from '@sietch/contracts';

/** What this browser remembers. */
interface Stored {
  name: string;
  /** Newest first. */
  seats: { code: string; token: string; since: number }[];
  /** Tips that have been put away, as `room:card`. */
  tips: string[];
  /** How to be called when the table waits. */
  sound: boolean;
  notify: boolean;
  /** The guided game, and the lessons that have been put away in it. */
  guide: { code: string; read: string[] } | null;
  /** How far each conversation has been read, by `room:seat`. */
  read: { reader: string; upTo: Record<string, number> }[];
}

// Stands in where the browser refuses storage, so that a seat lasts at least as long as the page.
const fallback: Stored = { name: '', seats: [], tips: [], guide: null, sound: true, notify: false, read: [] };

export function recall<Key extends keyof Stored>(key: Key): Stored[Key] {
  try {
    return (JSON.parse(localStorage.getItem(`sietch.${key}`) ?? 'null') as Stored[Key] | null) ?? fallback[key];
  } catch {
    return fallback[key];
  }
}

export function remember<Key extends keyof Stored>(key: Key, value: Stored[Key]): void {
  try {
    localStorage.setItem(`sietch.${key}`, JSON.stringify(value));
  } catch {
    fallback[key] = value;
  }
}

export function tokenFor(code: string): string | null {
  return recall('seats').find((seat) => seat.code === code)?.token ?? null;
}

export function saveSeat(code: string, token: string): void {
  const others = recall('seats').filter((seat) => seat.code !== code);
  remember('seats', [{ code, token, since: Date.now() }, ...others].slice(0, MAX_OWN_TABLES));
}

/** By token, since another tab may have taken a new seat in the same room. */
export function forgetSeat(token: string | null): void {
  remember(
    'seats',
    recall('seats').filter((seat) => seat.token !== token),
  );
}
