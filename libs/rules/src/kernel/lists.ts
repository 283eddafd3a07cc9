/** Up to this many, searching a list is quicker than making a set. */
const FEW = 16;

export function distinct<T>(items: Iterable<T>): T[] {
  if (!Array.isArray(items) || items.length > FEW) return [...new Set(items)];
  const found: T[] = [];
  for (const item of items as T[]) if (!found.includes(item)) found.push(item);
  return found;
}

/** `flatMap` for a hot path, where Node 20's own is several times slower than a loop. */
export function gather<T, Found>(items: Iterable<T>, find: (item: T) => readonly Found[]): Found[] {
  const all: Found[] = [];
  for (const item of items) for (const found of find(item)) all.push(found);
  return all;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const next of numbers) total += next;
  return total;
}

/** The integers from `min` to `max`, both included. */
export function span(min: number, max: number): number[] {
  const numbers: number[] = [];
  for (let next = min; next <= max; next++) numbers.push(next);
  return numbers;
}

/** Takes one copy of an item out of a list, which must have it. */
export function removeOne<T>(items: T[], item: T): void {
  const index = items.indexOf(item);
  if (index < 0) throw new Error(`${String(item)} is not there to be removed.`);
  items.splice(index, 1);
}

export function removeKey<Key extends PropertyKey>(record: Partial<Record<Key, unknown>>, key: Key): void {
  if (key in record) Reflect.deleteProperty(record, key);
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The same ring, read from one of its items. */
export function startingAt<T>(ring: readonly T[], first: T): T[] {
  const index = ring.indexOf(first);
  return [...ring.slice(index), ...ring.slice(0, index)];
}

/** The same ring, with one of its items last. */
export function startingAfter<T>(ring: readonly T[], last: T): T[] {
  return [...startingAt(ring, last).slice(1), last];
}
