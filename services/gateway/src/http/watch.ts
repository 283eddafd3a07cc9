import { type Log, METRICS, traced, traceId } from '@sietch/platform';
import type { FastifyInstance } from 'fastify';

/** Gives each request a trace, which its answer names, and measures it. */
export function watchRequests(server: FastifyInstance, log: Log): void {
  // Only once the body is read, as a stream's events would lose the trace.
  server.addHook('preValidation', (_request, reply, next) =>
    traced(() => {
      reply.header('x-trace-id', traceId());
      next();
    }),
  );
  server.addHook('onResponse', (request, reply, next) => {
    // The route's pattern, since a URL is the user's own text.
    const labels = { route: request.routeOptions.url ?? 'none', status: reply.statusCode };
    METRICS.http.observe(labels, reply.elapsedTime / 1000);
    log.debug({ ...labels, ms: reply.elapsedTime }, 'Answered over HTTP');
    next();
  });
}
