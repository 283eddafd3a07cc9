import { parentPort, type ResourceLimits, Worker, workerData } from 'node:worker_threads';

/** What a thread can be started for. Each is loaded only there. */
const TRADES = {
  deal: async () => (await import('./arena/deal')).playDeal,
  decide: async () => {
    const { decide } = await import('@sietch/bots');
    return (call: Parameters<typeof decide>) => decide(...call);
  },
} satisfies Record<string, () => Promise<(job: never) => unknown>>;

type Trade = keyof typeof TRADES;

/** A thread runs the bundle again, and `main.ts` sends it to `workAsThread`. */
export function startThread(trade: Trade, resourceLimits?: ResourceLimits): Worker {
  return new Worker(__filename, { resourceLimits, workerData: trade });
}

export async function workAsThread(): Promise<void> {
  const work = await TRADES[workerData as Trade]();
  parentPort?.on('message', (job: unknown) => parentPort?.postMessage(work(job as never)));
  parentPort?.postMessage('ready');
}
