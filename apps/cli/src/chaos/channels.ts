import { EventEmitter, once } from 'node:events';
import {
  type Accepted,
  type Admission,
  apiPath,
  type ClientMessage,
  type CommandBody,
  LIVE_PATH,
  Refusal,
  type ReplyOf,
  type RouteName,
  type ServerMessage,
  type Snapshot,
} from '@sietch/contracts';
import { applyPatch } from 'fast-json-patch';
import { WebSocket } from 'ws';
import { send, type Sending } from '../api';

/** How long a client waits for one gateway before it tries again, perhaps at the other. */
export const PATIENCE_MS = 3000;

/** A seat's way to the server. An attempt that throws anything but a refusal may or may not have been heard. */
export interface Channel {
  /** A snapshot that is newer than `after`, or any after a while. */
  look(after?: number): Promise<Snapshot>;
  command(body: CommandBody): Promise<Accepted>;
  close(): void;
}

/** It stays with one gateway until an attempt fails. */
export function httpChannel(anyUrl: () => string, seat: Admission): Channel {
  let url = anyUrl();
  const attempt = <Name extends RouteName>(route: Name, sending: Sending): Promise<ReplyOf<Name>> =>
    send(url, route, { ...seat, ...sending, signal: AbortSignal.timeout(PATIENCE_MS) }).catch((error: unknown) => {
      url = anyUrl();
      throw error;
    });
  return {
    look: (after) => attempt('snapshot', { after }),
    command: (body) => attempt('command', { body }),
    close: () => undefined,
  };
}

/** It keeps one socket for as long as that is open, so a lost update that is never made good leaves its game stuck. */
export class SocketChannel implements Channel {
  private socket: WebSocket | null = null;
  private snapshot: Snapshot | null = null;
  private readonly heard = new EventEmitter<{ news: [ServerMessage | null] }>();

  constructor(
    private readonly anyUrl: () => string,
    private readonly seat: Admission,
  ) {}

  async look(after = -1): Promise<Snapshot> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.snapshot || this.snapshot.version <= after) await this.next(signal);
    return structuredClone(this.snapshot);
  }

  async command(body: CommandBody): Promise<Accepted> {
    await this.look();
    const signal = AbortSignal.timeout(PATIENCE_MS);
    this.socket?.send(JSON.stringify({ type: 'command', ...body } satisfies ClientMessage));
    return new Promise((resolve, reject) => {
      const hear = (message: ServerMessage | null): void => {
        if (message?.type === 'ack' && message.id === body.id) resolve({ version: message.version });
        else if (message?.type === 'error' && message.id === body.id) reject(Refusal.from(message.problem));
        else if (message === null) reject(new Error('The socket has closed.'));
        else return;
        this.heard.off('news', hear);
      };
      this.heard.on('news', hear);
      signal.addEventListener('abort', () => hear(null));
    });
  }

  close(): void {
    this.socket?.terminate();
  }

  private async next(signal: AbortSignal): Promise<void> {
    this.socket ??= this.open();
    const [message] = await once(this.heard, 'news', { signal });
    if (message === null) throw new Error('The socket has closed.');
  }

  private open(): WebSocket {
    const { code, token } = this.seat;
    const url = this.anyUrl().replace('http', 'ws') + apiPath(LIVE_PATH, { code });
    const socket = new WebSocket(url, { handshakeTimeout: PATIENCE_MS });
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token } satisfies ClientMessage)));
    socket.on('message', (data: Buffer) => this.hear(JSON.parse(data.toString())));
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.socket = this.snapshot = null;
      this.heard.emit('news', null);
    });
    return socket;
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'snapshot') this.snapshot = message.snapshot;
    if (message.type === 'update') {
      if (message.from !== this.snapshot?.version)
        throw new Error(`An update in room ${this.seat.code} came out of order.`);
      applyPatch(this.snapshot, message.patch, true);
    }
    this.heard.emit('news', message);
  }
}
