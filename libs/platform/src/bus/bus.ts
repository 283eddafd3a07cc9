import {
  type Announcement,
  CHANGE_TRACE,
  changeSubject,
  Problem,
  Refusal,
  type RoomCode,
  type Subject,
  type Trace,
  traceSubject,
} from '@sietch/contracts';
import { firstValueFrom, timeout } from 'rxjs';
import type { Log } from '../log';
import { METRICS } from '../watch/metrics';
import { traceId } from '../watch/trace-id';
import type { Link, Listener } from './link';

const REQUEST_TIMEOUT_MS = 5000;

/** A service's typed view of its link. A request yields its reply or throws a `Refusal`, and nothing else. */
export class Bus {
  constructor(
    private readonly link: Link,
    private readonly log: Log,
  ) {}

  async request<Request extends object, Response>(
    { subject }: Subject<Request, Response>,
    request: NoInfer<Request>,
    timeoutMs = REQUEST_TIMEOUT_MS,
  ): Promise<Response> {
    const started = performance.now();
    let outcome = 'ok';
    try {
      const sent = this.link.client.send<Response>(subject, { ...request, traceId: traceId() });
      return await firstValueFrom(sent.pipe(timeout(timeoutMs)));
    } catch (error) {
      const refusal = this.toRefusal(subject, error);
      outcome = refusal.problem.code;
      throw refusal;
    } finally {
      const { code: room }: { code?: RoomCode } = request;
      const bytes = Buffer.byteLength(JSON.stringify(request));
      const ms = performance.now() - started;
      METRICS.sent.observe({ service: this.link.service, subject, outcome }, ms / 1000);
      this.log.debug({ subject, room, ms, outcome }, 'Made a request');
      this.trace({ subject, room, bytes, ms, outcome });
    }
  }

  /** Tells the gateways of a commit. */
  announce(room: RoomCode, change: Announcement): void {
    const text = JSON.stringify(change);
    this.link.publish(changeSubject(room), text);
    this.trace({ subject: CHANGE_TRACE, room, bytes: Buffer.byteLength(text), outcome: 'ok' });
  }

  publish(subject: string, message: object): void {
    this.link.publish(subject, JSON.stringify(message));
  }

  subscribe(pattern: string, listener: Listener): () => void {
    return this.link.subscribe(pattern, listener);
  }

  onReconnect(listener: () => void): void {
    this.link.onReconnect(listener);
  }

  private trace(facts: Omit<Trace, 'from' | 'traceId'>): void {
    const { service } = this.link;
    METRICS.bytes.inc({ service, subject: facts.subject }, facts.bytes);
    this.publish(traceSubject(facts.subject), { ...facts, from: service, traceId: traceId() } satisfies Trace);
  }

  /** Whatever is not the other side's own problem is the bus's: no responder, a time-out or a lost connection. */
  private toRefusal(subject: string, error: unknown): Refusal {
    const problem = Problem.safeParse(error);
    if (problem.success) return Refusal.from(problem.data);
    this.log.debug({ subject, reason: String(error) }, 'A request got no reply');
    return new Refusal('unavailable', 'Part of the server is not answering. Try again in a moment.');
  }
}
