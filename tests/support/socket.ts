import { once } from 'node:events';
import { apiPath, type GameEvent, LIVE_PATH, ServerMessage, type Snapshot, type Update } from '@sietch/contracts';
import { applyPatch, type Operation } from 'fast-json-patch';
import { WebSocket } from 'ws';
import type { Client } from './client';
import { until } from './until';

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;

/** A client's WebSocket, which keeps all that it is sent. */
export class Socket {
  /** Exactly as they came, but for heartbeats. */
  readonly texts: string[] = [];
  /** Of each text, so that a wait need not parse them all again and take the server's CPU. */
  private readonly types: ServerMessage['type'][] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => {
      const { type } = ServerMessage.parse(JSON.parse(String(data)));
      if (type === 'heartbeat') return;
      this.texts.push(String(data));
      this.types.push(type);
    });
    // A socket that is cut off while sending says so, and then closes.
    socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => socket.once('close', resolve));
  }

  /** Open, with nothing sent yet. */
  static async open({ url, code }: Client, headers = {}): Promise<Socket> {
    const raw = new WebSocket(url.replace('http', 'ws') + apiPath(LIVE_PATH, { code }), { headers });
    const socket = new Socket(raw);
    await once(raw, 'open');
    return socket;
  }

  /** Open, greeted and holding its first snapshot. */
  static async follow(client: Client, headers = {}): Promise<Socket> {
    const socket = await Socket.open(client, headers);
    socket.send({ type: 'hello', token: client.token });
    await socket.nth('snapshot', 1);
    return socket;
  }

  /** A string is sent as it is. */
  send(message: unknown): void {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  close(): Promise<number> {
    this.socket.close();
    return this.closed;
  }

  get messages(): ServerMessage[] {
    return this.texts.map((text) => JSON.parse(text));
  }

  all<Type extends ServerMessage['type']>(type: Type): MessageOf<Type>[] {
    return this.texts.filter((_text, index) => this.types[index] === type).map((text) => JSON.parse(text));
  }

  /** Waits for the nth message of a type, counting from 1. */
  nth<Type extends ServerMessage['type']>(type: Type, n: number): Promise<MessageOf<Type>> {
    return until(`${type} ${n} on the socket`, () => this.all(type)[n - 1]);
  }

  get events(): GameEvent[] {
    return this.all('update').flatMap((update) => update.events);
  }

  /** What the snapshots and patches so far add up to. */
  get snapshot(): Snapshot {
    const patched = (snapshot: Snapshot, { from, patch }: Update): Snapshot => {
      if (from !== snapshot.version) throw new Error(`An update from ${from} came at version ${snapshot.version}`);
      return applyPatch(snapshot, patch as Operation[], true).newDocument;
    };
    let latest!: Snapshot;
    for (const message of this.messages) {
      if (message.type === 'snapshot') latest = message.snapshot;
      if (message.type === 'update') latest = patched(latest, message);
    }
    return latest;
  }

  /** Waits until it has caught up with a version. */
  reach(version: number): Promise<Snapshot> {
    return until(`version ${version} on the socket`, () => this.snapshot.version >= version && this.snapshot);
  }
}
