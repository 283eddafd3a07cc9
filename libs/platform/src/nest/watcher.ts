import { EventEmitter, once } from 'node:events';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { PATTERN_METADATA } from '@nestjs/microservices/constants';
import { Refusal, type ServiceName } from '@sietch/contracts';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { toProblem } from '../errors';
import type { Log } from '../log';
import { METRICS } from '../watch/metrics';
import { traced } from '../watch/trace-id';

/** Answers each request within its sender's trace, measures it, and knows when none is left. */
export class Watcher implements NestInterceptor {
  private readonly events = new EventEmitter();
  private answering = 0;

  constructor(
    private readonly service: ServiceName,
    private readonly log: Log,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const [subject]: [string] = Reflect.getMetadata(PATTERN_METADATA, context.getHandler());
    const { traceId, code: room } = context.switchToRpc().getData<{ traceId?: string; code?: string } | null>() ?? {};
    return from(traced(() => this.answer(subject, room, next), traceId));
  }

  async idle(): Promise<void> {
    if (this.answering > 0) await once(this.events, 'idle');
  }

  private async answer(subject: string, room: string | undefined, next: CallHandler): Promise<unknown> {
    const { service, log } = this;
    const started = performance.now();
    let outcome = 'ok';
    this.count(1);
    try {
      return await lastValueFrom(next.handle());
    } catch (error) {
      const problem = toProblem(error, log);
      outcome = problem.code;
      throw Refusal.from(problem);
    } finally {
      const ms = performance.now() - started;
      METRICS.answered.observe({ service, subject, outcome }, ms / 1000);
      log.debug({ subject, room, ms, outcome }, 'Answered a request');
      this.count(-1);
    }
  }

  private count(change: number): void {
    this.answering += change;
    METRICS.inProgress.set({ service: this.service, what: 'requests' }, this.answering);
    if (this.answering === 0) this.events.emit('idle');
  }
}
