import { useState } from 'react';

export interface Action {
  busy: boolean;
  /** Why the last attempt failed, in the server's words. */
  error: string | null;
  run: (work: () => Promise<unknown>) => void;
}

/** The progress of requests that a control makes. */
export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const run = (work: () => Promise<unknown>): void => {
    setRunning((count) => count + 1);
    setError(null);
    work()
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setRunning((count) => count - 1));
  };
  return { busy: running > 0, error, run };
}
