import type { AddressInfo } from 'node:net';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { MAX_BODY_BYTES, Refusal } from '@sietch/contracts';
import { nestLogger, type Service, SetupError, situate, type Surroundings } from '@sietch/platform';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { GameController } from './http/game.controller';
import { LobbyController } from './http/lobby.controller';
import { problemFilter, refuseUnreadable, sendProblem } from './http/problems';
import { addRateLimits, addSecurityHeaders } from './http/protection';
import { ServiceController } from './http/service.controller';
import { WebSocketUpgradesOnly } from './http/upgrades';
import { watchRequests } from './http/watch';
import { addWebApp } from './http/web-app';
import { Feeds } from './live/feeds';
import { LongPolls } from './live/long-polls';
import { Sockets } from './live/sockets';

@Module({
  controllers: [LobbyController, GameController, ServiceController],
  providers: [Feeds, LongPolls, Sockets],
})
class GatewayModule {}

export interface GatewayOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The folder of the built web app. */
  web: string;
  rateLimit: boolean;
}

export interface Gateway extends Service {
  url: string;
}

function createAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    http: { IncomingMessage: WebSocketUpgradesOnly },
    clientErrorHandler: refuseUnreadable,
    // The time to send a request, not to answer it: long polls are unaffected.
    requestTimeout: 30_000,
    // Fastify's own 503 has no Retry-After, and requests can still be answered while the gateway closes.
    return503OnClosing: false,
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, new Refusal('bad-request', 'The address is not a valid URL.').problem),
  });
  const server: FastifyInstance = adapter.getInstance();
  // A connection that is kept alive after its last answer would hold up a stopping server.
  server.addHook('onSend', async (_request, reply) => {
    if (!server.server.listening) reply.header('connection', 'close');
  });
  return adapter;
}

function cannotListen(error: unknown, { host, port }: GatewayOptions): SetupError {
  const { code, message } = error as NodeJS.ErrnoException;
  return new SetupError(
    code === 'EADDRINUSE'
      ? `Port ${port} on ${host} is already in use. Choose another with --port.`
      : `Cannot listen on port ${port} of ${host}: ${message}`,
  );
}

export async function startGateway(surroundings: Surroundings, options: GatewayOptions): Promise<Gateway> {
  const { log } = surroundings;
  const adapter = createAdapter();
  const app = await NestFactory.create<NestFastifyApplication>(situate(GatewayModule, surroundings, []), adapter, {
    logger: nestLogger(log),
    abortOnError: false,
    // Fastify's own JSON parser stays; Nest would add one for forms.
    bodyParser: false,
  });
  app.useGlobalFilters(problemFilter(log));
  const server: FastifyInstance = adapter.getInstance();
  watchRequests(server, log);
  await addSecurityHeaders(server);
  if (options.rateLimit) await addRateLimits(server);
  await addWebApp(server, options.web);
  app.get(Sockets).attach(server.server, options.rateLimit);
  await app.init();

  try {
    await server.listen({ host: options.host, port: options.port });
  } catch (error) {
    await app.close();
    throw cannotListen(error, options);
  }
  const { port } = server.server.address() as AddressInfo;
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  return { url: `http://${host}:${port}`, close: () => app.close() };
}
