import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ExceptionFilter, HttpException } from '@nestjs/common';
import { MAX_BODY_BYTES, type Problem, Refusal } from '@sietch/contracts';
import { type Log, toProblem } from '@sietch/platform';
import type { FastifyReply } from 'fastify';
import { Throttled } from '../limits/limits';

export function tooLarge(): Refusal {
  return new Refusal('too-large', `A request may be at most ${MAX_BODY_BYTES / 1024} KiB.`);
}

function unreadable({ message }: Error): Refusal {
  return new Refusal('bad-request', `The request could not be read. ${message}.`);
}

function statusOf(error: unknown): unknown {
  if (error instanceof HttpException) return error.getStatus();
  return typeof error === 'object' && error !== null && 'statusCode' in error ? error.statusCode : undefined;
}

/** Puts what Fastify and Nest turn down before any route runs into the protocol's words. */
function translate(error: unknown): unknown {
  const status = statusOf(error);
  if (typeof status !== 'number' || status >= 500) return error;
  if (status === 404) return new Refusal('not-found', 'There is nothing at this address.');
  if (status === 413) return tooLarge();
  if (status === 415) return new Refusal('bad-request', 'Send the body as application/json.');
  return unreadable(error as Error);
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const mayRetry = problem.code === 'rate-limited' || problem.code === 'unavailable';
  if (mayRetry && !reply.hasHeader('retry-after')) reply.header('retry-after', 1);
  if (problem.code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  reply.status(problem.status).type('application/problem+json').send(problem);
}

/** Answers, straight on its socket, what is too broken to become a request or a WebSocket. */
export function refuseUnreadable(error: Error & { code?: string }, socket: Duplex): void {
  const { problem } =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Refusal('too-large', "The request's headers are too long.")
      : unreadable(error);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}

export function problemFilter(log: Log): ExceptionFilter {
  return {
    catch(error, host) {
      const reply = host.switchToHttp().getResponse<FastifyReply>();
      if (error instanceof Throttled) reply.header('retry-after', error.seconds);
      sendProblem(reply, toProblem(translate(error), log));
    },
  };
}
