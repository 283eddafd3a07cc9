import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';

// One id follows a request through every service, and through the timers and bots that it sets off.

const current = new AsyncLocalStorage<string>();

/** Without an id, the work begins a new trace. */
export function traced<Result>(work: () => Result, id: string = randomUUID()): Result {
  return current.run(id, work);
}

export function traceId(): string | undefined {
  return current.getStore();
}
