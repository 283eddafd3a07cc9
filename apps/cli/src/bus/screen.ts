import {
  botQueueOf,
  type BusReport,
  bytesInWords,
  errorsInWords,
  loadInWords,
  type RoomCode,
  tenths,
} from '@sietch/contracts';
import { columns } from '../columns';

const clock = (at: number): string => new Date(at).toISOString().slice(11, 19);

function subjectLines({ subjects }: BusReport): string[] {
  const rows = subjects.map((one) => [
    one.subject,
    tenths(one.perSecond),
    bytesInWords(one.meanBytes),
    tenths(one.p50Ms),
    tenths(one.p99Ms),
    errorsInWords(one),
  ]);
  return columns(['SUBJECT', 'PER S>', 'SIZE>', 'P50 MS>', 'P99 MS>', 'ERRORS PER S'], rows);
}

function replicaLines({ replicas, at }: BusReport): string[] {
  const rows = replicas.map((one) => [
    one.service,
    `${one.host}/${one.pid}`,
    `${Math.max(0, Math.floor((at - one.startedAt) / 60_000))} min`,
    one.cpuShare === null ? '-' : `${Math.round(100 * one.cpuShare)}%`,
    bytesInWords(one.memoryBytes),
    loadInWords(one),
  ]);
  return columns(['REPLICA', 'HOST/PID', 'UP>', 'CPU>', 'MEMORY>', 'IN PROGRESS'], rows);
}

function messageLines({ messages }: BusReport, heading: string): string[] {
  const rows = messages.map(({ at, from, subject, room = '', bytes, ms, outcome, traceId = '' }) => [
    clock(at),
    from,
    subject,
    room,
    bytesInWords(bytes),
    tenths(ms),
    outcome,
    traceId.slice(0, 8),
  ]);
  return rows.length > 0 ? columns([heading, 'FROM', 'SUBJECT', 'ROOM', 'SIZE>', 'MS>', 'OUTCOME', 'TRACE'], rows) : [];
}

export function screenOf(report: BusReport, room?: RoomCode): string[] {
  const title = `${clock(report.at)} UTC  ${room ? `room ${room}` : 'all rooms'}  bot queue ${botQueueOf(report)}`;
  const parts = [subjectLines(report), replicaLines(report), messageLines(report, room ? 'LATEST' : 'FAILED')];
  return [title, ...parts.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []))];
}
