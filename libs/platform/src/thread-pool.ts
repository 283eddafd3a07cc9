import type { EventEmitter } from 'node:events';
import type { ResourceLimits } from 'node:worker_threads';

/** For a thread on which bots search: 200 MB in all. */
export const SEARCH_MEMORY: ResourceLimits = {
  maxOldGenerationSizeMb: 148,
  maxYoungGenerationSizeMb: 48,
  stackSizeMb: 4,
};

/** A worker thread. It says once that it is ready, and then answers each message with one of its own. */
export interface Thread extends EventEmitter {
  postMessage(job: unknown): void;
  terminate(): Promise<unknown>;
}

export type ThreadFault = 'overran' | 'threw' | 'died';

export class ThreadFailure extends Error {
  constructor(
    readonly fault: ThreadFault,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export interface PoolOptions {
  spawn: () => Thread;
  size: number;
  /** For one job, from when a thread is handed it. */
  limitMs?: number;
}

interface Task<Job, Result> {
  job: () => Job;
  resolve: (result: Result) => void;
  reject: (reason: unknown) => void;
}

interface Hand<Job, Result> {
  thread: Thread;
  ready: boolean;
  task?: Task<Job, Result>;
  timer?: NodeJS.Timeout;
}

function failureOf(error: NodeJS.ErrnoException): ThreadFailure {
  return new ThreadFailure(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'died' : 'threw', error.message, error);
}

/** Runs jobs in turn on at most `size` threads, started when needed. One that fails takes only its own job with it. */
export class ThreadPool<Job, Result> {
  private readonly hands = new Set<Hand<Job, Result>>();
  private readonly queue = new Set<Task<Job, Result>>();
  private readonly unsettled = new Set<Promise<Result>>();

  constructor(private readonly options: PoolOptions) {}

  get waiting(): number {
    return this.queue.size;
  }

  get running(): number {
    return [...this.hands].filter(({ task }) => task).length;
  }

  /**
   * `job` is called when a thread is free for it, so it can suit itself to the queue as it then stands. `signal` gives up
   * its place in the queue, and has no effect later.
   */
  run(job: () => Job, signal?: AbortSignal): Promise<Result> {
    const result = new Promise<Result>((resolve, reject) => {
      const task = { job, resolve, reject };
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => this.queue.delete(task) && reject(signal.reason), { once: true });
      this.queue.add(task);
    });
    const forget = (): boolean => this.unsettled.delete(result);
    this.unsettled.add(result);
    result.then(forget, forget);
    this.dispatch();
    return result;
  }

  /** Lets every job end, and then the threads. */
  async close(): Promise<void> {
    while (this.unsettled.size > 0) await Promise.allSettled(this.unsettled);
    const hands = [...this.hands];
    this.hands.clear();
    await Promise.all(hands.map(({ thread }) => thread.terminate()));
  }

  private dispatch(): void {
    let starting = 0;
    for (const hand of this.hands) {
      if (!hand.ready) starting++;
      else if (!hand.task) this.handOver(hand);
    }
    for (; starting < this.queue.size && this.hands.size < this.options.size; starting++) this.hire();
  }

  private next(): Task<Job, Result> | undefined {
    const [task] = this.queue;
    if (task) this.queue.delete(task);
    return task;
  }

  private handOver(hand: Hand<Job, Result>): void {
    hand.task = this.next();
    if (!hand.task) return;
    hand.thread.postMessage(hand.task.job());
    const { limitMs } = this.options;
    if (limitMs === undefined) return;
    const overrun = (): void => this.dismiss(hand, new ThreadFailure('overran', `A job took over ${limitMs} ms.`));
    hand.timer = setTimeout(overrun, limitMs);
  }

  private hire(): void {
    const hand: Hand<Job, Result> = { thread: this.options.spawn(), ready: false };
    this.hands.add(hand);
    hand.thread.on('message', (result: Result) => {
      clearTimeout(hand.timer);
      hand.task?.resolve(result);
      hand.task = undefined;
      hand.ready = true;
      this.dispatch();
    });
    hand.thread.on('error', (error: Error) => this.dismiss(hand, failureOf(error)));
    hand.thread.on('exit', (code: number) =>
      this.dismiss(hand, new ThreadFailure('died', `A thread exited with ${code}.`)),
    );
  }

  private dismiss(hand: Hand<Job, Result>, failure: ThreadFailure): void {
    if (!this.hands.delete(hand)) return;
    clearTimeout(hand.timer);
    void hand.thread.terminate();
    // A thread that cannot start costs a job too, or others would be started in its place for ever.
    (hand.ready ? hand.task : this.next())?.reject(failure);
    this.dispatch();
  }
}
