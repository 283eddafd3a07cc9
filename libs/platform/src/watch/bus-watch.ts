import { type BusReport, Pulse, PULSE_MS, type RoomCode, type SubjectFigures, Trace } from '@sietch/contracts';
import { interval, map, Observable } from 'rxjs';
import type { Link } from '../bus/link';

const REPORT_MS = 1000;
/** Figures cover this many reports. */
const WINDOW = 5;
const MESSAGES_KEPT = 20;
const SILENCE_MS = 3 * PULSE_MS;

export function percentile(values: number[], share: number): number | null {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? null;
}

function figuresOf(subject: string, traces: Trace[], seconds: number): SubjectFigures {
  const times = traces.flatMap(({ ms }) => ms ?? []);
  const errorsPerSecond: SubjectFigures['errorsPerSecond'] = {};
  for (const { outcome } of traces) {
    if (outcome !== 'ok') errorsPerSecond[outcome] = (errorsPerSecond[outcome] ?? 0) + 1 / seconds;
  }
  return {
    subject,
    perSecond: traces.length / seconds,
    meanBytes: traces.reduce((total, { bytes }) => total + bytes, 0) / Math.max(1, traces.length),
    p50Ms: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
    errorsPerSecond,
  };
}

/** Sums up traces and pulses. It keeps only what their schemas name, so it can show nothing else. */
export class BusTally {
  /** For each subject, the traces since the last report and those of the reports before. */
  private readonly traces = new Map<string, Trace[][]>();
  private readonly pulses = new Map<string, BusReport['replicas'][number] & { heardAt: number }>();
  private messages: BusReport['messages'] = [];
  private reports = 0;

  constructor(private readonly room?: RoomCode) {}

  hear(message: unknown, now: number): void {
    const { data: trace } = Trace.safeParse(message);
    const pulse = trace ? undefined : Pulse.safeParse(message).data;
    if (pulse) this.feel(pulse, now);
    if (!trace || (this.room && trace.room !== this.room)) return;
    const buckets = this.traces.get(trace.subject) ?? [[]];
    this.traces.set(trace.subject, buckets);
    buckets[0]?.push(trace);
    if (this.room || trace.outcome !== 'ok') {
      this.messages = [{ ...trace, at: now }, ...this.messages.slice(0, MESSAGES_KEPT - 1)];
    }
  }

  report(now: number): BusReport {
    const seconds = (Math.min(++this.reports, WINDOW) * REPORT_MS) / 1000;
    const subjects = [...this.traces].map(([subject, buckets]) => figuresOf(subject, buckets.flat(), seconds));
    for (const [subject, buckets] of this.traces) this.traces.set(subject, [[], ...buckets.slice(0, WINDOW - 1)]);
    for (const [id, { heardAt }] of this.pulses) if (now - heardAt > SILENCE_MS) this.pulses.delete(id);
    return {
      at: now,
      subjects: subjects.sort((a, b) => a.subject.localeCompare(b.subject)),
      replicas: [...this.pulses.values()].sort(
        (a, b) => a.service.localeCompare(b.service) || a.startedAt - b.startedAt,
      ),
      messages: this.messages,
    };
  }

  private feel(pulse: Pulse, now: number): void {
    const last = this.pulses.get(pulse.id);
    const cpuShare = last
      ? (1000 * (pulse.cpuSeconds - last.cpuSeconds)) / Math.max(PULSE_MS, now - last.heardAt)
      : null;
    this.pulses.set(pulse.id, { ...pulse, cpuShare, heardAt: now });
  }
}

/** A report each second. The bus carries traces here only while somebody is subscribed. */
export function watchBus(link: Pick<Link, 'subscribe'>, room?: RoomCode): Observable<BusReport> {
  return new Observable((watcher) => {
    const tally = new BusTally(room);
    watcher.add(
      link.subscribe('trace.>', (text) => {
        try {
          tally.hear(JSON.parse(text), Date.now());
        } catch {
          // Some other program on the same NATS has its own use for this subject.
        }
      }),
    );
    return interval(REPORT_MS)
      .pipe(map(() => tally.report(Date.now())))
      .subscribe(watcher);
  });
}
