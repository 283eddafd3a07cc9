import type { IncomingMessage, Server } from 'node:http';
import { unescape } from 'node:querystring';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { API_PREFIX, LIVE_PATH, MAX_BODY_BYTES, Refusal } from '@sietch/contracts';
import { Bus, LOG, type Log, METRICS } from '@sietch/platform';
import { type WebSocket, WebSocketServer } from 'ws';
import { refuseUnreadable } from '../http/problems';
import { Connection } from './connection';
import { Feeds } from './feeds';

const LIVE_URL = new RegExp(`^${API_PREFIX}${LIVE_PATH.replace('{code}', '([^/?]+)')}(\\?|$)`);
const MAX_SOCKETS_PER_ADDRESS = 256;
const GOING_AWAY = 1001;
const FAREWELL_MS = 500;

/** Accepts WebSockets on the HTTP server. Upgrades never reach Fastify, so their limit is here. */
@Injectable()
export class Sockets implements OnModuleDestroy {
  // A message a little over the limit is told so; one far over it is not even read.
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 4 * MAX_BODY_BYTES });
  private readonly perAddress = new Map<string, number>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Feeds) private readonly feeds: Feeds,
    @Inject(LOG) private readonly log: Log,
  ) {}

  attach(http: Server, limited: boolean): void {
    this.server.on('wsClientError', refuseUnreadable);
    http.on('upgrade', (request, stream, head) => {
      this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request, limited));
    });
  }

  onModuleDestroy(): void {
    this.server.close();
    for (const socket of this.server.clients) {
      socket.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    }
  }

  /** Even a socket that will be refused is opened, since a browser cannot read why a handshake failed. */
  private accept(socket: WebSocket, request: IncomingMessage, limited: boolean): void {
    const [, code] = LIVE_URL.exec(request.url ?? '') ?? [];
    const connection = new Connection(socket, unescape(code ?? ''), {
      bus: this.bus,
      feeds: this.feeds,
      log: this.log,
    });
    connection.run();
    const open = this.count(request.socket.remoteAddress ?? '', socket);
    if (!code) connection.refuse(new Refusal('not-found', 'There is no WebSocket at this address.'));
    else if (limited && open > MAX_SOCKETS_PER_ADDRESS) {
      connection.refuse(new Refusal('rate-limited', 'Your address has too many open connections. Close some.'));
    }
  }

  /** How many sockets the address has open, this one included. */
  private count(address: string, socket: WebSocket): number {
    const add = (change: number): number => {
      METRICS.inProgress.inc({ service: 'gateway', what: 'sockets' }, change);
      const open = (this.perAddress.get(address) ?? 0) + change;
      if (open > 0) this.perAddress.set(address, open);
      else this.perAddress.delete(address);
      return open;
    };
    socket.once('close', () => add(-1));
    return add(1);
  }
}
