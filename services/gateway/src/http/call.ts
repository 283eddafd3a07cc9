import { randomUUID } from 'node:crypto';
import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  Get,
  HttpCode,
  Post,
  SetMetadata,
} from '@nestjs/common';
import { API_PREFIX, type Caller, Count, type Keyed, parseOrRefuse, type Route } from '@sietch/contracts';
import { hashText } from '@sietch/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { identify } from '../caller';

type Request = FastifyRequest<{ Params: { code?: string; seat?: string } }>;

const Query = z.object({
  after: z.string().regex(/^\d+$/, 'It must be a whole number').transform(Number).pipe(Count).optional(),
});

/** An HTTP request, read into the terms of the bus. */
export class Call {
  constructor(
    readonly request: Request,
    private readonly reply: FastifyReply,
  ) {}

  get caller(): Caller {
    // A header of another scheme is a wrong token, not a spectator.
    return identify(this.request.params.code ?? '', this.request.headers.authorization?.replace(/^Bearer +/i, ''));
  }

  /** A request without an `Idempotency-Key` gets one that nobody will send again. */
  get key(): string {
    return hashText(String(this.request.headers['idempotency-key'] || randomUUID()));
  }

  get seat(): string {
    return this.request.params.seat ?? '';
  }

  get after(): number | undefined {
    return parseOrRefuse(Query, this.request.query).after;
  }

  /** Aborts when the client hangs up. */
  get signal(): AbortSignal {
    const hangUp = new AbortController();
    this.reply.raw.once('close', () => hangUp.abort());
    return hangUp.signal;
  }

  body<Body>(route: { body: z.ZodType<Body> }): Body {
    const { body = {} } = this.request;
    return parseOrRefuse(route.body, body);
  }

  keyed<Body>(route: { body: z.ZodType<Body> }): Keyed & { body: Body } {
    return { ...this.caller, key: this.key, body: this.body(route) };
  }
}

export function callIn(context: ExecutionContext): Call {
  const http = context.switchToHttp();
  return new Call(http.getRequest(), http.getResponse());
}

export const Incoming = createParamDecorator((_: unknown, context) => callIn(context));

/** The key under which a method's `Route` is kept. */
export const ROUTE = Symbol('Route');

/** Gives a method the verb, path and status that its route declares. */
export function Serves(route: Route): MethodDecorator {
  const { method, path, status } = route;
  const pattern = API_PREFIX + path.replace(/\{(\w+)\}/g, ':$1');
  return applyDecorators((method === 'GET' ? Get : Post)(pattern), HttpCode(status), SetMetadata(ROUTE, route));
}
