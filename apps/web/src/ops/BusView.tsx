import {
  botQueueOf,
  type BusReport,
  bytesInWords,
  ENGINE,
  errorsInWords,
  isRefusal,
  loadInWords,
  type OpsClient,
  searchQueueOf,
  SERVICE_NAMES,
  type SubjectFigures,
  tenths,
} from '@sietch/contracts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { ErrorLine } from '../ui/Message';
import { Chart, SPAN } from './Chart';
import { type Column, Grid } from './Grid';

interface Props {
  client: OpsClient;
  room?: string;
  onUnfollow: () => void;
  onRefused: () => void;
}

const RETRY_MS = 2000;

function useReports({ client, room, onRefused }: Props): { reports: BusReport[]; error: string | null } {
  const [reports, setReports] = useState<BusReport[]>([]);
  const [error, setError] = useState<string | null>(null);
  const refused = useEffectEvent(onRefused);
  useEffect(() => {
    const stop = new AbortController();
    const watch = async (): Promise<void> => {
      try {
        for await (const report of client.watch(room, stop.signal)) {
          setError(null);
          setReports((earlier) => [...earlier.slice(1 - SPAN), report]);
        }
      } catch (failure) {
        if (isRefusal(failure, 'unauthorized', 'forbidden')) return refused();
      }
      if (stop.signal.aborted) return;
      setError('The gateway is not answering. These figures are old.');
      setTimeout(watch, RETRY_MS);
    };
    void watch();
    return () => stop.abort();
  }, [client, room]);
  return { reports, error };
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const commandsOf = ({ subjects }: BusReport): SubjectFigures | undefined =>
  subjects.find(({ subject }) => subject === ENGINE.command.subject);

const CHARTS: [title: string, valueOf: (report: BusReport) => number, alarming?: boolean][] = [
  ['Messages a second', ({ subjects }) => total(subjects.map(({ perSecond }) => perSecond))],
  ['kB a second', ({ subjects }) => total(subjects.map(({ perSecond, meanBytes }) => (perSecond * meanBytes) / 1000))],
  ['Commands a second', (report) => commandsOf(report)?.perSecond ?? 0],
  ['Command p99, ms', (report) => commandsOf(report)?.p99Ms ?? 0],
  ['Bot queue', botQueueOf],
  ['Search queue', searchQueueOf],
  ['Errors a second', ({ subjects }) => total(subjects.flatMap((one) => Object.values(one.errorsPerSecond))), true],
];

const SUBJECTS: Column<SubjectFigures>[] = [
  { heading: 'Subject', cell: ({ subject }) => subject },
  { heading: 'Per s', numeric: true, cell: ({ perSecond }) => tenths(perSecond) },
  { heading: 'Size', numeric: true, cell: ({ meanBytes }) => bytesInWords(meanBytes) },
  { heading: 'p50 ms', numeric: true, cell: ({ p50Ms }) => tenths(p50Ms) },
  { heading: 'p99 ms', numeric: true, cell: ({ p99Ms }) => tenths(p99Ms) },
  { heading: 'Errors per s', cell: (figures) => <span className="ops-bad">{errorsInWords(figures)}</span> },
];

const REPLICAS: Column<BusReport['replicas'][number]>[] = [
  { heading: 'Service', cell: ({ service }) => service },
  { heading: 'Host/pid', cell: ({ host, pid }) => `${host}/${pid}` },
  {
    heading: 'Since',
    cell: ({ startedAt }) => new Date(startedAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' }),
  },
  {
    heading: 'CPU',
    numeric: true,
    cell: ({ cpuShare }) => (cpuShare === null ? '-' : `${Math.round(100 * cpuShare)}%`),
  },
  { heading: 'Memory', numeric: true, cell: ({ memoryBytes }) => bytesInWords(memoryBytes) },
  { heading: 'In progress', cell: loadInWords },
];

const MESSAGES: Column<BusReport['messages'][number]>[] = [
  { heading: 'Time', cell: ({ at }) => new Date(at).toLocaleTimeString() },
  { heading: 'From', cell: ({ from }) => from },
  { heading: 'Subject', cell: ({ subject }) => subject },
  { heading: 'Room', cell: ({ room }) => room },
  { heading: 'Size', numeric: true, cell: ({ bytes }) => bytesInWords(bytes) },
  { heading: 'ms', numeric: true, cell: ({ ms }) => tenths(ms) },
  { heading: 'Outcome', cell: ({ outcome }) => outcome },
  { heading: 'Trace', cell: ({ traceId }) => traceId },
];

/** Every replica has been heard from after this many reports. */
const SETTLED = 4;

export function BusView(props: Props): ReactNode {
  const { room, onUnfollow } = props;
  const { reports, error } = useReports(props);
  const { subjects = [], replicas = [], messages = [] } = reports.at(-1) ?? {};
  const silent = SERVICE_NAMES.filter(
    (name) => reports.length >= SETTLED && !replicas.some(({ service }) => service === name),
  );
  const latest = room ? 'Latest messages' : 'Latest failures';
  return (
    <>
      <section>
        <div className="ops-bar">
          <h2>{room ? `The bus: room ${room}` : 'The bus'}</h2>
          {room && (
            <button type="button" onClick={onUnfollow}>
              All rooms
            </button>
          )}
        </div>
        <ErrorLine error={error ?? (silent.length > 0 ? `No replica is heard from: ${silent.join(', ')}.` : null)} />
        <div className="ops-charts">
          {CHARTS.map(([title, valueOf, alarming]) => (
            <Chart key={title} title={title} values={reports.map(valueOf)} alarming={alarming} />
          ))}
        </div>
      </section>
      <div className="ops-pair">
        <section>
          <h2>Subjects</h2>
          <Grid label="Subjects" columns={SUBJECTS} rows={subjects} empty="The bus is quiet." />
        </section>
        <section>
          <h2>Replicas</h2>
          <Grid label="Replicas" columns={REPLICAS} rows={replicas} empty="Listening…" />
        </section>
      </div>
      {messages.length > 0 && (
        <section>
          <h2>{latest}</h2>
          <Grid label={latest} columns={MESSAGES} rows={messages} empty="" />
        </section>
      )}
    </>
  );
}
