import helmet from '@fastify/helmet';
import { API_PREFIX, MAX_BODY_BYTES, MAX_SAVED_ROOM_BYTES, OPS_PREFIX } from '@sietch/contracts';
import type { FastifyInstance } from 'fastify';
import type { Proxies } from '../limits/address';
import type { Limits } from '../limits/limits';
import type { Operators } from '../ops/operators';

export async function addSecurityHeaders(server: FastifyInstance): Promise<void> {
  await server.register(helmet, {
    // Whether there is TLS is up to the proxy in front; a table on a home network has none.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });
  server.addHook('onRequest', async (request, reply) => {
    // A snapshot holds a seat's secrets.
    if ([API_PREFIX, OPS_PREFIX].some((prefix) => request.url.startsWith(prefix)))
      reply.header('cache-control', 'no-store');
  });
}

/** What is checked before a request's body is read. */
export function addGate(server: FastifyInstance, limits: Limits, proxies: Proxies, operators: Operators): void {
  server.addHook('onRequest', ({ raw }) => limits.count('requests', proxies.addressOf(raw)));
  server.addHook('onRoute', (route) => {
    if (!route.url.startsWith(OPS_PREFIX) && route.url !== '/metrics') return;
    route.onRequest = ({ raw }) => operators.admit(raw);
    route.bodyLimit = MAX_SAVED_ROOM_BYTES + MAX_BODY_BYTES;
  });
}
