import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import { API_PREFIX, Refusal, ROUTES } from '@sietch/contracts';
import type { FastifyInstance } from 'fastify';

/** Far more than any table of people or bots sends, even from behind one address. */
const REQUESTS = { max: 20_000, timeWindow: 10_000 };

/** Each new room takes space in the store for weeks. */
const NEW_ROOMS = { max: 300, timeWindow: 60_000 };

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
    if (request.url.startsWith(API_PREFIX)) reply.header('cache-control', 'no-store');
  });
}

export async function addRateLimits(server: FastifyInstance): Promise<void> {
  server.addHook('onRoute', (route) => {
    if (route.url === API_PREFIX + ROUTES.createRoom.path) route.config = { ...route.config, rateLimit: NEW_ROOMS };
  });
  await server.register(rateLimit, {
    ...REQUESTS,
    // These would let people behind one address count each other's private requests.
    addHeadersOnExceeding: { 'x-ratelimit-limit': false, 'x-ratelimit-remaining': false, 'x-ratelimit-reset': false },
    errorResponseBuilder: (_request, { after }) =>
      new Refusal('rate-limited', `Too many requests from your address. Try again in ${after}.`),
  });
}
