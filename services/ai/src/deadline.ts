import { createContext, Script } from 'node:vm';

const sandbox: { job?: () => unknown } = createContext({});
const runJob = new Script('job()');

/** Runs synchronous code, and throws if it takes longer than `ms`: V8 can stop even an endless loop. */
export function withDeadline<Result>(ms: number, job: () => Result): Result {
  sandbox.job = job;
  try {
    return runJob.runInContext(sandbox, { timeout: ms });
  } finally {
    sandbox.job = undefined;
  }
}

export function isOverrun(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
}
