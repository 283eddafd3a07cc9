import { once } from 'node:events';
import { createServer } from 'node:http';
import { REGISTRY, type Service, SetupError } from '@sietch/platform';
import { collectDefaultMetrics } from 'prom-client';
import type { ServeOptions } from './options';

/** Serves a process's metrics and health on a port of their own, which is for the operator's network alone. */
export async function startMonitor(options: ServeOptions, ping: () => Promise<void>): Promise<Service | null> {
  const { metricsHost: host, metricsPort: port } = options;
  collectDefaultMetrics({ register: REGISTRY });
  if (port === undefined) return null;
  const pages = new Map<string | undefined, () => Promise<string>>([
    ['/metrics', () => REGISTRY.metrics()],
    ['/healthz', async () => 'ok\n'],
    ['/readyz', () => ping().then(() => 'ready\n')],
  ]);
  const server = createServer(({ url }, response) => {
    const answer = (status: number, text: string): void =>
      void response.writeHead(status, { 'content-type': REGISTRY.contentType }).end(text);
    const page = pages.get(url);
    if (!page) return answer(404, `There are only ${[...pages.keys()].join(', ')}.\n`);
    page().then(
      (text) => answer(200, text),
      () => answer(503, 'NATS or the store cannot be reached.\n'),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new SetupError(`Cannot serve metrics on port ${port} of ${host}: ${error.message}`);
  });
  return {
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
