import { destination, type Logger, pino } from 'pino';

export type Log = Logger;
export const LOG = Symbol('Log');

export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent';

/** JSON lines on stderr, which leaves stdout to the command's own words. */
export function createLog(level: LogLevel): Log {
  return pino({ level, base: { pid: process.pid } }, destination({ dest: 2, sync: true }));
}
