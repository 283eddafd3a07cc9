export type Property = 'Sound' | 'Live' | 'Conserved' | 'Resumable' | 'Deterministic' | 'Secret';

export class Violation extends Error {
  constructor(
    readonly property: Property,
    detail: string,
    options?: ErrorOptions,
  ) {
    super(`${property}: ${detail}`, options);
  }
}

/** An error that the rules throw under a check counts against its property. */
export function asViolation(property: Property, error: unknown): Violation {
  if (error instanceof Violation) return error;
  return new Violation(property, `the rules threw: ${error instanceof Error ? error.message : error}`, {
    cause: error,
  });
}

export function checking(property: Property, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw asViolation(property, error);
  }
}

export const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 240);

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function firstDifference(one: unknown, other: unknown, path: string): string {
  if (isObject(one) && isObject(other)) {
    const key = Object.keys({ ...one, ...other }).find((at) => JSON.stringify(one[at]) !== JSON.stringify(other[at]));
    if (key !== undefined) return firstDifference(one[key], other[key], `${path}.${key}`);
  }
  return `${path} is ${shown(one)} against ${shown(other)}`;
}

/** Compares as JSON text, since the order of keys reaches clients too. `what` names the value in the message. */
export function requireSame(property: Property, why: string, what: string, one: unknown, other: unknown): void {
  if (JSON.stringify(one) === JSON.stringify(other)) return;
  throw new Violation(property, `${why}: ${firstDifference(one, other, what)}`);
}
