import { Worker } from 'node:worker_threads';
import { ThreadPool } from './thread-pool';

const WORK = `
  const { parentPort, threadId } = require('node:worker_threads');
  const jobs = {
    name: () => threadId,
    throw: () => { throw new Error('lost in thought'); },
    exit: () => process.exit(3),
    hoard: () => { for (const heap = []; ; ) heap.push({ size: heap.length }); },
    spin: () => { for (;;); },
  };
  parentPort.on('message', (job) => parentPort.postMessage(jobs[job]()));
  parentPort.postMessage('ready');`;

let pool;
function start(options, script = WORK) {
  const spawn = () => new Worker(script, { eval: true, resourceLimits: { maxOldGenerationSizeMb: 16 } });
  pool = new ThreadPool({ spawn, size: 1, ...options });
  return (job) => pool.run(() => job);
}

afterEach(() => {
  jest.useRealTimers();
  return pool.close();
});

describe('ThreadPool', () => {
  it('uses no more threads than its size', async () => {
    const run = start({ size: 2 });
    const names = await Promise.all(Array(20).fill('name').map(run));

    expect(new Set(names).size).toBeLessThanOrEqual(2);
  });

  it.each([
    ['throw', 'threw', 'lost in thought'],
    ['exit', 'died', 'exited with 3'],
    ['hoard', 'died', 'memory limit'],
  ])('loses only the job that would %s, and gives the next a new thread', async (job, fault, words) => {
    const [before, failed, after] = await Promise.allSettled(['name', job, 'name'].map(start()));

    expect(failed.reason).toMatchObject({ fault, message: expect.stringContaining(words) });
    expect(after.value).toBeGreaterThan(before.value);
  });

  it('stops a job that never ends', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
    const run = start({ limitMs: 2000 });
    const before = await run('name');
    const endless = run('spin');
    jest.advanceTimersByTime(2000);

    await expect(endless).rejects.toMatchObject({ fault: 'overran' });
    expect(await run('name')).toBeGreaterThan(before);
  });

  it('fails its jobs, rather than trying for ever, if no thread can start', async () => {
    const results = await Promise.allSettled(['name', 'name'].map(start({}, 'throw new Error("no bundle")')));

    expect(results.map(({ reason }) => reason.message)).toEqual(['no bundle', 'no bundle']);
  });
});
