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
  type Presence,
  type Problem,
  Refusal,
  type ServerMessage,
} from '@sietch/contracts';
import { type Bus, type Log, toProblem, traced } from '@sietch/platform';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { identify } from '../caller';
import { tooLarge } from '../http/problems';
import { type Limits, Throttled } from '../limits/limits';
import { assertShallow } from '../limits/nesting';
import type { Attendance } from './attendance';
import type { Feeds } from './feeds';
import { ViewStream } from './view-stream';

const HELLO_TIMEOUT_MS = 10_000;
const MAX_WAITING_MESSAGES = 32;
const MAX_UNREAD_BYTES = 512 * 1024;
const GOING_AWAY = 1001;
/** How long a client has to agree that the socket is closed. */
const FAREWELL_MS = 1000;

const Identified = z.object({ id: CommandId });

function parseJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new Refusal('bad-request', 'The message is not valid JSON.');
  }
}

export interface Services {
  attendance: Attendance;
  bus: Bus;
  feeds: Feeds;
  limits: Limits;
  log: Log;
}

/** One client's WebSocket: a hello, then its commands in order, while its view streams the other way. */
export class Connection {
  private caller: Caller | null = null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly origin: { typedCode: string; address: string },
    private readonly services: Services,
  ) {
    // After a malformed frame, ws closes the socket itself.
    socket.on('error', (error) => services.log.debug({ reason: error.message }, 'A socket failed'));
  }

  run(): void {
    const { socket } = this;
    this.countRequest();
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

    socket.on('pong', () => {
      answersPings = true;
      this.countRequest();
    });
    socket.on('message', (data: Buffer) => this.receive(data));
    // Each is answered by ws itself, to a client that may not be reading.
    socket.on('ping', () => {
      this.countRequest();
      this.cutIfBehind();
    });
    socket.once('close', () => {
      clearInterval(heartbeat);
      clearTimeout(helloTimeout);
    });
  }

  /** Says why, and closes. */
  refuse(error: unknown): void {
    const { status, code } = this.report(null, error);
    this.close(CLOSE_CODE_BASE + status, code);
  }

  /** Answers the commands that it has taken, and closes. */
  async drain(): Promise<void> {
    await this.queue;
    this.close(GOING_AWAY, 'The server is stopping');
  }

  private close(code: number, reason: string): void {
    this.socket.close(code, reason);
    setTimeout(() => this.socket.terminate(), FAREWELL_MS).unref();
  }

  private countRequest(): void {
    this.services.limits.count('requests', this.origin.address).catch((error) => {
      // Many frames may come at once, and one refusal does for all.
      if (this.socket.readyState === this.socket.OPEN) this.refuse(error);
    });
  }

  private receive(data: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.countRequest();
    let id: string | null = null;
    try {
      const json = parseJson(data);
      id = Identified.safeParse(json).data?.id ?? null;
      if (data.length > MAX_BODY_BYTES) throw tooLarge();
      assertShallow(json);
      const message = parseOrRefuse(ClientMessage, json);
      if (this.waiting >= MAX_WAITING_MESSAGES) {
        throw new Refusal('rate-limited', 'Too many commands are waiting. Send this one again in a moment.');
      }
      const answered = this.services.limits.accept(this.origin.address, data.length);
      this.waiting++;
      this.queue = this.queue
        .then(() => traced(() => this.handle(message)))
        .finally(() => {
          this.waiting--;
          answered();
        });
    } catch (error) {
      // Without its hello, a socket would only wait to be timed out.
      if (!this.caller && error instanceof Throttled) this.refuse(error);
      else this.report(id, error);
    }
  }

  private async handle(message: ClientMessage): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (message.type === 'hello') {
      const { token, presence = false } = message;
      const greeted = this.services.limits.lookUp(this.origin.address, typeof token === 'string', () =>
        this.greet(token, presence),
      );
      return greeted.catch((error) => this.refuse(error));
    }
    const { id, prompt, answer, orders } = message;
    await this.command({ id, prompt, answer, orders }).catch((error) => this.report(id, error));
  }

  private async greet(token: string | null | undefined, wantsPresence: boolean): Promise<void> {
    if (this.caller) throw new Refusal('bad-request', 'A socket takes one hello. Open another to change seats.');
    const { attendance, bus, feeds } = this.services;
    const caller = (this.caller = identify(this.origin.typedCode, token));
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
    const viewer = await stream.start();
    if (this.socket.readyState !== this.socket.OPEN) return;
    const tell = (presence: Presence): void => this.send({ type: 'presence', ...presence });
    this.socket.once('close', attendance.enter(caller.code, viewer, wantsPresence ? tell : undefined));
  }

  private async command(body: CommandBody): Promise<void> {
    const { caller } = this;
    const { bus, limits } = this.services;
    if (!caller) throw new Refusal('bad-request', 'Send a hello before any command.');
    const { version } = await limits.command(caller, () => bus.request(ENGINE.command, { ...caller, body }));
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

  private sendText(text: string): void {
    this.cutIfBehind();
    this.socket.send(text);
  }

  /** A client that has stopped reading is cut off; it gets a snapshot when it comes back. */
  private cutIfBehind(): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
  }
}
