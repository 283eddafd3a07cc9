import { setTimeout as sleep } from 'node:timers/promises';

/** Only so that a broken product fails with a message; no test depends on how long anything takes. */
export const PATIENCE_MS = 90_000;

type Falsy = false | null | undefined;

/** The first value of `probe` that is not false, null or undefined. */
export async function until<Value>(what: string, probe: () => Value | Falsy | Promise<Value | Falsy>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await probe();
    if (value !== false && value !== null && value !== undefined) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}
