import { EventEmitter } from 'node:events';
import { advise, budgetFor, decide, quickReply } from '@sietch/bots';
import { METRICS } from '@sietch/platform';
import { AiController } from './ai.controller';
import { Searches } from './searches';

jest.mock('@sietch/bots', () => ({
  advise: jest.fn(),
  decide: jest.fn(),
  quickReply: jest.fn(),
  budgetFor: jest.fn(),
}));

const replyBy = (who) => ({ prompt: 'fremen-1', answer: { who } });
const decision = { prompts: [] };

/** A service whose threads answer only when the test says so. */
function service(size = 1) {
  const threads = [];
  const spawn = jest.fn(() => {
    const thread = Object.assign(new EventEmitter(), { postMessage: jest.fn(), terminate: jest.fn() });
    threads.push(thread);
    return thread;
  });
  const log = { error: jest.fn(), warn: jest.fn() };
  const searches = new Searches({ size, spawn });
  const controller = new AiController(log, searches);
  return {
    threads,
    spawn,
    log,
    searches,
    ask: (level) => controller.decide({ code: 'ARRAKEEN', level, seed: 'seed', decision }),
    hint: (prompt) => controller.advise({ code: 'ARRAKEEN', prompt: prompt.id, decision: { prompts: [prompt] } }),
    says: (message) => threads.at(-1).emit('message', message),
    budgets: () => threads.at(-1).postMessage.mock.calls.map(([[, , , { budget }]]) => budget),
  };
}

const counts = async (metric, label) =>
  Object.fromEntries((await metric.get()).values.map(({ labels, value }) => [labels[label], value]));

beforeEach(() => {
  jest.useFakeTimers();
  for (const metric of [METRICS.policyFailures, METRICS.searches]) metric.reset();
  decide.mockImplementation((level, _decision, _seed, { budget }) =>
    replyBy(budget === 0 ? `${level} at once` : level),
  );
  quickReply.mockReturnValue(replyBy('quick'));
  budgetFor.mockImplementation((level) => (level === 'brutal' ? 120 : 0));
});
afterEach(() => jest.useRealTimers());

describe('A level that needs no search', () => {
  it('answers by its own policy, unless asked to be quick, and starts no thread', async () => {
    const { ask, spawn } = service();

    expect(await ask('medium')).toEqual(replyBy('medium at once'));
    expect(decide).toHaveBeenCalledWith('medium', decision, 'seed', { budget: 0 });
    expect(await ask('quick')).toEqual(replyBy('quick'));
    expect(spawn).not.toHaveBeenCalled();
  });

  it('is counted and logged if it throws, and a quick answer takes its place', async () => {
    const { ask, log } = service();
    decide.mockImplementation(() => {
      throw new Error('lost in thought');
    });

    expect(await ask('medium')).toEqual(replyBy('quick'));
    expect(log.error).toHaveBeenCalledWith(expect.objectContaining({ room: 'ARRAKEEN' }), 'A policy failed');
    expect(await counts(METRICS.policyFailures, 'cause')).toEqual({ threw: 1 });
  });
});

describe('A hint', () => {
  it.each([
    ['threw', 'error', undefined],
    ['overran', 'warn', 'ERR_SCRIPT_EXECUTION_TIMEOUT'],
  ])('whose policy %s is counted and logged, and a quick answer takes its place', async (cause, severity, code) => {
    const { hint, log } = service();
    advise.mockImplementation(() => {
      throw Object.assign(new Error('lost in thought'), { code });
    });

    expect(hint({ id: 'fremen-1', required: true })).toEqual({ answer: replyBy('quick').answer });
    expect(log[severity]).toHaveBeenCalledWith(expect.anything(), 'A policy failed to give a hint');
    expect(await counts(METRICS.policyFailures, 'cause')).toEqual({ [cause]: 1 });
  });
});

describe('A search', () => {
  it('runs on a thread of 200 MB, while other decisions go past it', async () => {
    const { ask, says, spawn, threads } = service();
    const searched = ask('brutal');
    says('ready');

    expect(await ask('easy')).toEqual(replyBy('easy at once'));
    expect(threads[0].postMessage).toHaveBeenCalledWith(['brutal', decision, 'seed', { budget: 120 }]);
    expect(Object.values(spawn.mock.calls[0][0]).reduce((sum, mb) => sum + mb)).toBe(200);
    says(replyBy('brutal'));
    expect(await searched).toEqual(replyBy('brutal'));
  });

  it('is smaller the more wait behind it, and the queue shows in the metrics', async () => {
    const { ask, says, budgets } = service();
    const all = Promise.all([1, 2, 3, 4].map(() => ask('brutal')));
    says('ready');
    expect(await counts(METRICS.inProgress, 'what')).toEqual({ searching: 1, queued: 3 });

    for (let count = 0; count < 4; count++) says(replyBy('brutal'));
    await all;

    expect(budgets()).toEqual([30, 40, 60, 120]);
    expect(await counts(METRICS.searches, 'extent')).toEqual({ reduced: 3, full: 1 });
    expect(await counts(METRICS.inProgress, 'what')).toEqual({ searching: 0, queued: 0 });
  });

  it('is left out when the queue is full, or has not moved in time', async () => {
    const { ask, spawn } = service(2);
    const queued = Promise.all(Array.from({ length: 16 }, () => ask('brutal')));

    expect(await ask('brutal')).toEqual(replyBy('brutal at once'));
    jest.runOnlyPendingTimers();
    expect(await queued).toEqual(Array(16).fill(replyBy('brutal at once')));
    expect(spawn).toHaveBeenCalledTimes(2);
    expect(await counts(METRICS.searches, 'extent')).toEqual({ skipped: 17 });
    expect(await counts(METRICS.policyFailures, 'cause')).toEqual({});
  });

  it.each([
    ['overran', 'warn', () => jest.runOnlyPendingTimers()],
    ['threw', 'error', (thread) => thread.emit('error', new Error('lost in thought'))],
    ['died', 'error', (thread) => thread.emit('exit', 1)],
  ])('whose thread %s is counted and logged, and both are replaced', async (cause, severity, befall) => {
    const { ask, says, threads, log } = service();
    const failed = ask('brutal');
    says('ready');
    befall(threads[0]);

    expect(await failed).toEqual(replyBy('brutal at once'));
    expect(await counts(METRICS.policyFailures, 'cause')).toEqual({ [cause]: 1 });
    expect(log[severity]).toHaveBeenCalledWith(expect.objectContaining({ bot: 'brutal' }), 'A policy failed');
    expect(threads[0].terminate).toHaveBeenCalled();

    const next = ask('brutal');
    says('ready');
    says(replyBy('brutal'));
    expect(await next).toEqual(replyBy('brutal'));
    expect(threads).toHaveLength(2);
  });

  it('is finished before the service stops, as are those behind it', async () => {
    const { ask, says, searches, threads } = service();
    const all = Promise.all([ask('brutal'), ask('brutal')]);
    const closed = searches.close();
    says('ready');
    says(replyBy('brutal'));
    await jest.advanceTimersByTimeAsync(0);
    expect(threads[0].terminate).not.toHaveBeenCalled();

    says(replyBy('brutal'));
    await closed;
    expect(await all).toEqual([replyBy('brutal'), replyBy('brutal')]);
    expect(threads[0].terminate).toHaveBeenCalled();
  });
});
