const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A setting's length in its largest whole unit: "90 seconds", "2 days". */
export function durationText(ms: number): string {
  const [unit, size] = UNITS.find(([, length]) => ms >= length && ms % length === 0) ?? ['second', 1000];
  return `${ms / size} ${unit}${ms === size ? '' : 's'}`;
}
