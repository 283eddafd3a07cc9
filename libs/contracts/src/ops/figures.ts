import type { Pulse } from '../traces';
import type { BusReport, SubjectFigures } from './shapes';

// A report's figures as the terminal and the browser both show them.

export const tenths = (value: number | null | undefined): string => value?.toFixed(1) ?? '-';

export function bytesInWords(bytes: number): string {
  if (bytes >= 1e6) return `${Math.round(bytes / 1e6)} MB`;
  return bytes >= 1000 ? `${tenths(bytes / 1000)} kB` : `${Math.round(bytes)} B`;
}

export function errorsInWords({ errorsPerSecond }: SubjectFigures): string {
  return Object.entries(errorsPerSecond)
    .map(([code, rate]) => `${code} ${tenths(rate)}`)
    .join(', ');
}

export function loadInWords({ inProgress }: Pulse): string {
  return Object.entries(inProgress)
    .map(([what, count]) => `${what} ${count}`)
    .join(', ');
}

function totalOf({ replicas }: BusReport, what: string): number {
  return replicas.reduce((total, { inProgress }) => total + (inProgress[what] ?? 0), 0);
}

/** How many bot decisions the engines are waiting for. */
export const botQueueOf = (report: BusReport): number => totalOf(report, 'bots');

/** How many searches are waiting for a thread. */
export const searchQueueOf = (report: BusReport): number => totalOf(report, 'queued');
