import 'reflect-metadata';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DynamicModule, LoggerService, Provider, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { throwError } from 'rxjs';
import { Bus } from '../bus/bus';
import type { Link } from '../bus/link';
import { toProblem } from '../errors';
import { LOG, type Log } from '../log';
import { Watcher } from './watcher';

/** What every service is given. Whoever opened the link closes it, after the service. */
export interface Surroundings {
  link: Link;
  log: Log;
}

export interface Service {
  close(): Promise<void>;
}

/** Nest's own messages, in our log. Its chatter about starting up is for debugging. */
export function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(message),
    warn: (message: unknown) => log.warn(message),
    error: (message: unknown) => log.error(message),
  };
}

/** A service's module, with its bus, its log and the other things that it is given from outside. */
export function situate(module: Type, { link, log }: Surroundings, given: Provider[]): DynamicModule {
  return {
    module,
    providers: [{ provide: Bus, useValue: new Bus(link, log) }, { provide: LOG, useValue: log }, ...given],
  };
}

/** Runs a module whose controllers answer subjects on the bus. */
export async function serveOnBus(module: Type, surroundings: Surroundings, given: Provider[] = []): Promise<Service> {
  const { link, log } = surroundings;
  const app = await NestFactory.createMicroservice<MicroserviceOptions>(situate(module, surroundings, given), {
    strategy: link.server,
    logger: nestLogger(log),
    abortOnError: false,
  });
  app.useGlobalFilters({ catch: (error: unknown) => throwError(() => toProblem(error, log)) });
  const watcher = new Watcher(link.service, log);
  app.useGlobalInterceptors(watcher);
  await app.listen();
  return {
    async close() {
      await link.server.close();
      // Nest takes a turn to begin on a request, and another to send its reply.
      await nextTurn();
      await watcher.idle();
      await nextTurn();
      await app.close();
    },
  };
}
