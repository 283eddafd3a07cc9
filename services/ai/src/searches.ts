import type { ResourceLimits } from 'node:worker_threads';
import type { decide } from '@sietch/bots';
import type { Decision, ReadyBotLevel, Reply } from '@sietch/contracts';
import { METRICS, SEARCH_MEMORY, type Thread, ThreadPool } from '@sietch/platform';

type Call = Parameters<typeof decide>;

export interface Threads {
  size: number;
  /** Starts a thread that answers each message by calling `decide` with it. */
  spawn: (limits: ResourceLimits) => Thread;
}

// Together they leave time for a lighter answer, within the 3.5 s for which the engine waits.
const QUEUED_MS = 1200;
const SEARCHING_MS = 2000;

/** For each thread. A search is then down to an eighth, and a smaller one is not worth its wait. */
const LONGEST_QUEUE = 8;

/** Runs searches off the event loop. They share the threads' time: the more are waiting, the smaller each is. */
export class Searches {
  private readonly pool: ThreadPool<Call, Reply>;

  constructor(private readonly threads: Threads) {
    this.pool = new ThreadPool({
      size: threads.size,
      spawn: () => threads.spawn(SEARCH_MEMORY),
      limitMs: SEARCHING_MS,
    });
    this.publish();
  }

  /** Null if the queue left no time for it. Rejects if its thread failed. */
  async run(level: ReadyBotLevel, decision: Decision, seed: string, budget: number): Promise<Reply | null> {
    const isFull = this.pool.waiting >= LONGEST_QUEUE * this.threads.size;
    const call = (): Call => {
      this.publish();
      return [level, decision, seed, { budget: this.allowance(budget) }];
    };
    const reply = isFull ? null : await this.queue(call);
    if (!reply) METRICS.searches.inc({ extent: 'skipped' });
    return reply;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async queue(call: () => Call): Promise<Reply | null> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), QUEUED_MS);
    const reply = this.pool.run(call, patience.signal);
    this.publish();
    try {
      return await reply;
    } catch (error) {
      if (error === patience.signal.reason) return null;
      throw error;
    } finally {
      clearTimeout(timer);
      this.publish();
    }
  }

  private allowance(budget: number): number {
    const allowed = Math.ceil(budget / (1 + this.pool.waiting / this.threads.size));
    METRICS.searches.inc({ extent: allowed < budget ? 'reduced' : 'full' });
    return allowed;
  }

  private publish(): void {
    METRICS.inProgress.set({ service: 'ai', what: 'searching' }, this.pool.running);
    METRICS.inProgress.set({ service: 'ai', what: 'queued' }, this.pool.waiting);
  }
}
