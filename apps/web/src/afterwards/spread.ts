/** Moves labels apart until they are `gap` from each other and none is beyond `last`. Their order is kept. */
export function spread(wanted: number[], gap: number, last: number): number[] {
  const labels = wanted.map((at) => ({ at }));
  const sorted = labels.toSorted((a, b) => a.at - b.at);
  let floor = -Infinity;
  for (const label of sorted) floor = (label.at = Math.max(label.at, floor)) + gap;
  let ceiling = last;
  for (const label of sorted.toReversed()) ceiling = (label.at = Math.min(label.at, ceiling)) - gap;
  return labels.map(({ at }) => at);
}
