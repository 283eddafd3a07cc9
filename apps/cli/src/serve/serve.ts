import { setFlagsFromString } from 'node:v8';
import { createLog, SetupError } from '@sietch/platform';
import { PATIENCE_MS, stopSignal } from '../stop-signal';
import { compose } from './compose';
import type { ServeOptions } from './options';

/** Runs the services until the process is told to stop. */
export async function serve(options: ServeOptions): Promise<never> {
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const stopped = stopSignal(PATIENCE_MS + 1000 * (options.drainSeconds ?? 0));
  const server = await compose(options, createLog(options.logLevel)).catch((error: unknown) => {
    if (!(error instanceof SetupError)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(1);
  });
  console.log(server.url ? `Sietch is ready at ${server.url}` : `Sietch is ready: ${options.only?.join(', ')}`);
  await stopped;
  await server.close();
  // Requests that will never be answered now still have timers running.
  process.exit(0);
}
