import { setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 4;

/** Long work awaits this between its steps. It then runs in slices, with a rest after each, and games in play come first. */
export function breather(restMs = SLICE_MS): () => Promise<void> {
  let restAt = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < restAt) return;
    await sleep(restMs);
    restAt = performance.now() + SLICE_MS;
  };
}
