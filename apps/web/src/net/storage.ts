/** What this browser remembers. */
interface Stored {
  name: string;
  /** Newest first. A seat is `missing` while the server knows no such room. */
  seats: { code: string; token: string; since: number; missing?: boolean }[];
  /** Tips that have been put away, as `room:card`. */
  tips: string[];
  /** How to be called when the table waits. */
  sound: boolean;
  notify: boolean;
  /** How far each conversation has been read, by `room:seat`. */
  read: { reader: string; upTo: Record<string, number> }[];
}

const KEPT_SEATS = 50;

// Stands in where the browser refuses storage, so that a seat lasts at least as long as the page.
const fallback: Stored = { name: '', seats: [], tips: [], sound: true, notify: false, read: [] };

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
  remember('seats', [{ code, token, since: Date.now() }, ...others].slice(0, KEPT_SEATS));
}

/** By token, since another tab may have taken a new seat in the same room. */
export function forgetSeat(token: string | null): void {
  remember(
    'seats',
    recall('seats').filter((seat) => seat.token !== token),
  );
}

/** The token is kept: the room comes back when the server is started on the right data again. */
export function markMissing(code: string, missing: boolean): void {
  remember(
    'seats',
    recall('seats').map((seat) => (seat.code === code ? { ...seat, missing } : seat)),
  );
}
