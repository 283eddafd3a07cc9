import { destination, type Logger, pino } from 'pino';
import { traceId } from './watch/trace-id';

export type Log = Logger;
export const LOG = Symbol('Log');

export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent';

/** JSON lines on stderr, which leaves stdout to the command's own words. */
export function createLog(level: LogLevel): Log {
  return pino(
    { level, base: { pid: process.pid }, mixin: () => ({ traceId: traceId() }) },
    destination({ dest: 2, sync: true }),
  );
}
