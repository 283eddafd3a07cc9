/** The first of the items with the highest score. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best !== undefined && value <= highest) continue;
    best = item;
    highest = value;
  }
  return best;
}

/** For a list that cannot be empty. Null is an item like any other. */
export function pickBest<T>(items: Iterable<T>, score: (item: T) => number): T {
  const best = bestOf(items, score);
  if (best === undefined) throw new Error('There is no option to choose.');
  return best;
}

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
