import { parentPort, Worker, workerData, type WorkerOptions } from 'node:worker_threads';

/** What a thread can be started for. Each is loaded only there. */
const TRADES = {
  deal: async () => (await import('./arena/deal')).playDeal,
} satisfies Record<string, () => Promise<(job: never) => unknown>>;

type Trade = keyof typeof TRADES;

/** A thread runs the bundle again, and `main.ts` sends it to `workAsThread`. */
export function startThread(trade: Trade, options?: WorkerOptions): Worker {
  return new Worker(__filename, { ...options, workerData: trade });
}

export async function workAsThread(): Promise<void> {
  const work = await TRADES[workerData as Trade]();
  parentPort?.on('message', (job: unknown) => parentPort?.postMessage(work(job as never)));
  parentPort?.postMessage('ready');
}
