import type { IncomingMessage, ServerResponse } from 'node:http';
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

/** A body of unknown length may be the largest. One that is larger is never read, unless an operator sent it. */
function bodyBytesOf({ headers }: IncomingMessage): number {
  const declared = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  return Math.min(declared, MAX_BODY_BYTES);
}

/** A response that waits behind another on its connection is never closed if the client hangs up. */
function onceOver({ socket }: IncomingMessage, response: ServerResponse, listener: () => void): void {
  socket.setMaxListeners(0).once('close', listener);
  response.once('close', () => {
    socket.off('close', listener);
    listener();
  });
}

/** What is checked before a request's body is read. */
export function addGate(server: FastifyInstance, limits: Limits, proxies: Proxies, operators: Operators): void {
  server.addHook('onRequest', async ({ raw }, reply) => {
    const address = proxies.addressOf(raw);
    await limits.count('requests', address);
    if (!raw.socket.destroyed) onceOver(raw, reply.raw, limits.accept(address, bodyBytesOf(raw)));
  });
  server.addHook('onRoute', (route) => {
    if (!route.url.startsWith(OPS_PREFIX) && route.url !== '/metrics') return;
    route.onRequest = ({ raw }) => operators.admit(raw);
    route.bodyLimit = MAX_SAVED_ROOM_BYTES + MAX_BODY_BYTES;
  });
}
