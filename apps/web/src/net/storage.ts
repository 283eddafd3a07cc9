/** What this browser remembers. */
interface Stored {
  name: string;
  /** Newest first. */
  seats: { code: string; token: string; since: number }[];
  /** Tips that have been put away, as `room:card`. */
  tips: string[];
}

const KEPT_SEATS = 50;

// Stands in where the browser refuses storage, so that a seat lasts at least as long as the page.
const fallback: Stored = { name: '', seats: [], tips: [] };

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

/** Keeps the token of a seat in a room, or forgets it. */
export function saveSeat(code: string, token: string | null): void {
  const others = recall('seats').filter((seat) => seat.code !== code);
  remember('seats', token ? [{ code, token, since: Date.now() }, ...others].slice(0, KEPT_SEATS) : others);
}
