import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { MAX_BODY_BYTES, Refusal } from '@sietch/contracts';
import { nestLogger, type Service, SetupError, situate, type Surroundings } from '@sietch/platform';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { GameController } from './http/game.controller';
import { LobbyController } from './http/lobby.controller';
import { problemFilter, refuseUnreadable, sendProblem } from './http/problems';
import { addGate, addSecurityHeaders } from './http/protection';
import { SeatsController } from './http/seats.controller';
import { ServiceController } from './http/service.controller';
import { TalkController } from './http/talk.controller';
import { WebSocketUpgradesOnly } from './http/upgrades';
import { watchRequests } from './http/watch';
import { addWebApp } from './http/web-app';
import { Proxies } from './limits/address';
import { Limits } from './limits/limits';
import { Attendance } from './live/attendance';
import { Feeds } from './live/feeds';
import { LongPolls } from './live/long-polls';
import { Sockets } from './live/sockets';
import { Operators } from './ops/operators';
import { OpsController } from './ops/ops.controller';

@Module({
  controllers: [LobbyController, GameController, SeatsController, TalkController, ServiceController, OpsController],
  providers: [Attendance, Feeds, LongPolls, Sockets],
})
class GatewayModule {}

export interface GatewayOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The folder of the built web app. */
  web: string;
  rateLimit: boolean;
  trustProxy?: string[];
  origins?: string[];
  opsToken?: string;
  /** How long it goes on answering after it has stopped being ready. */
  drainSeconds?: number;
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
    // A client that has stopped reading its answer. It is longer than a connection is kept alive.
    connectionTimeout: 90_000,
    // Fastify's own 503 has no Retry-After, and requests can still be answered while the gateway closes.
    return503OnClosing: false,
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, new Refusal('bad-request', 'The address is not a valid URL.').problem),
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
  const [limits, proxies] = [new Limits(options.rateLimit), new Proxies(options.trustProxy ?? [])];
  const given = [
    { provide: Limits, useValue: limits },
    { provide: Proxies, useValue: proxies },
  ];
  const adapter = createAdapter();
  const app = await NestFactory.create<NestFastifyApplication>(situate(GatewayModule, surroundings, given), adapter, {
    logger: nestLogger(log),
    abortOnError: false,
    // Fastify's own JSON parser stays; Nest would add one for forms.
    bodyParser: false,
  });
  app.useGlobalFilters(problemFilter(log));
  const server: FastifyInstance = adapter.getInstance();
  watchRequests(server, log);
  await addSecurityHeaders(server);
  addGate(server, limits, proxies, new Operators(options.opsToken, limits, proxies));
  const service = app.get(ServiceController);
  // A connection that is kept alive would hold up a stopping server, or lose its next request.
  server.addHook('onSend', async (_request, reply) => {
    if (service.draining) reply.header('connection', 'close');
  });
  await addWebApp(server, options.web);
  app.get(Sockets).attach(server.server, options.origins ?? []);
  await app.init();

  try {
    await server.listen({ host: options.host, port: options.port });
  } catch (error) {
    await app.close();
    throw cannotListen(error, options);
  }
  const { port } = server.server.address() as AddressInfo;
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  return {
    url: `http://${host}:${port}`,
    async close() {
      service.draining = true;
      await sleep(1000 * (options.drainSeconds ?? 0));
      await app.close();
    },
  };
}
