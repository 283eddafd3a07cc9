/** For what is costly to find and asked for again and again. `nameOf` tells when two keys are the same. */
export function remembering<Key, Value>(
  find: (key: Key) => Value,
  nameOf: (key: Key) => unknown = (key) => key,
): (key: Key) => Value {
  const known = new Map<unknown, Value>();
  return (key) => {
    const name = nameOf(key);
    let value = known.get(name);
    if (value === undefined) known.set(name, (value = find(key)));
    return value;
  };
}
