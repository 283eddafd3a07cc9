/**
 * `{ ...base, ...more }` for a hot path. Where a spread is followed by a new key, Node 20 makes a new hidden class for
 * every object, which is slow to do and slows down all code that reads them.
 */
export function extended<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}

/** A deep copy of plain data, as it would be after a save, in a fraction of the time that JSON takes. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = {} as Value;
  for (const key in value) if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}
