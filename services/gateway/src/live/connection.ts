import {
  type Caller,
  ClientMessage,
  CLOSE_CODE_BASE,
  type CommandBody,
  CommandId,
  ENGINE,
  HEARTBEAT_MS,
  MAX_BODY_BYTES,
  parseOrRefuse,
  type Problem,
  Refusal,
  type ServerMessage,
} from '@sietch/contracts';
import { type Bus, type Log, toProblem, traced } from '@sietch/platform';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { identify } from '../caller';
import { tooLarge } from '../http/problems';
import type { Feeds } from './feeds';
import { ViewStream } from './view-stream';

const HELLO_TIMEOUT_MS = 10_000;
const MAX_WAITING_MESSAGES = 32;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

const Identified = z.object({ id: CommandId });

function parseJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new Refusal('bad-request', 'The message is not valid JSON.');
  }
}

export interface Services {
  bus: Bus;
  feeds: Feeds;
  log: Log;
}

/** One client's WebSocket: a hello, then its commands in order, while its view streams the other way. */
export class Connection {
  private caller: Caller | null = null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly typedCode: string,
    private readonly services: Services,
  ) {}

  run(): void {
    const { socket } = this;
    let answersPings = true;
    const heartbeat = setInterval(() => {
      if (!answersPings) return socket.terminate();
      answersPings = false;
      socket.ping();
      if (this.caller) this.send({ type: 'heartbeat' });
    }, HEARTBEAT_MS);
    const helloTimeout = setTimeout(() => {
      if (!this.caller) this.refuse(new Refusal('bad-request', 'No hello came in time.'));
    }, HELLO_TIMEOUT_MS);

    socket.on('pong', () => (answersPings = true));
    socket.on('message', (data: Buffer) => this.receive(data));
    // After a malformed frame, ws closes the socket itself.
    socket.on('error', (error) => this.services.log.debug({ reason: error.message }, 'A socket failed'));
    socket.once('close', () => {
      clearInterval(heartbeat);
      clearTimeout(helloTimeout);
    });
  }

  /** Says why, and closes. */
  refuse(error: unknown): void {
    const { status, code } = this.report(null, error);
    this.socket.close(CLOSE_CODE_BASE + status, code);
  }

  private receive(data: Buffer): void {
    let id: string | null = null;
    try {
      const json = parseJson(data);
      id = Identified.safeParse(json).data?.id ?? null;
      if (data.length > MAX_BODY_BYTES) throw tooLarge();
      const message = parseOrRefuse(ClientMessage, json);
      if (this.waiting >= MAX_WAITING_MESSAGES) {
        throw new Refusal('rate-limited', 'Too many commands are waiting. Send this one again in a moment.');
      }
      this.waiting++;
      this.queue = this.queue.then(() => traced(() => this.handle(message))).finally(() => this.waiting--);
    } catch (error) {
      this.report(id, error);
    }
  }

  private async handle(message: ClientMessage): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (message.type === 'hello') return this.greet(message.token).catch((error) => this.refuse(error));
    const { id, prompt, answer, orders } = message;
    await this.command({ id, prompt, answer, orders }).catch((error) => this.report(id, error));
  }

  private async greet(token: string | null | undefined): Promise<void> {
    if (this.caller) throw new Refusal('bad-request', 'A socket takes one hello. Open another to change seats.');
    const { bus, feeds } = this.services;
    const caller = (this.caller = identify(this.typedCode, token));
    const stream = new ViewStream({
      fetch: () => bus.request(ENGINE.snapshot, caller),
      send: (text) => this.sendText(text),
      fail: (error) => this.refuse(error),
    });
    const unfollow = feeds.follow(caller.code, stream);
    this.socket.once('close', () => {
      unfollow();
      stream.stop();
    });
    await stream.start();
  }

  private async command(body: CommandBody): Promise<void> {
    if (!this.caller) throw new Refusal('bad-request', 'Send a hello before any command.');
    const { version } = await this.services.bus.request(ENGINE.command, { ...this.caller, body });
    this.send({ type: 'ack', id: body.id, version });
  }

  private report(id: string | null, error: unknown): Problem {
    const problem = toProblem(error, this.services.log);
    this.send({ type: 'error', id, problem });
    return problem;
  }

  private send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }

  /** A client that has stopped reading is cut off; it gets a snapshot when it comes back. */
  private sendText(text: string): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }
}
