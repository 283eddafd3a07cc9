export const PATIENCE_MS = 10_000;

/**
 * Resolves on Ctrl-C or SIGTERM. A repeat is ignored, since npm passes on a signal that the terminal has already sent;
 * instead, a process that has not stopped in time is ended.
 */
export function stopSignal(patienceMs = PATIENCE_MS): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        setTimeout(() => process.exit(1), patienceMs).unref();
        resolve();
      });
    }
  });
}
