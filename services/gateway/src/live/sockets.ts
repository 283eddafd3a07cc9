import type { IncomingMessage, Server } from 'node:http';
import { unescape } from 'node:querystring';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { API_PREFIX, LIVE_PATH, MAX_BODY_BYTES, Refusal } from '@sietch/contracts';
import { Bus, LOG, type Log, METRICS } from '@sietch/platform';
import { type WebSocket, WebSocketServer } from 'ws';
import { refuseUnreadable } from '../http/problems';
import { Proxies } from '../limits/address';
import { Limits } from '../limits/limits';
import { Attendance } from './attendance';
import { Connection } from './connection';
import { Feeds } from './feeds';

const LIVE_URL = new RegExp(`^${API_PREFIX}${LIVE_PATH.replace('{code}', '([^/?]+)')}(\\?|$)`);

/** Accepts WebSockets on the HTTP server. Upgrades never reach Fastify, so their limits are here. */
@Injectable()
export class Sockets implements OnModuleDestroy {
  // A message a little over the limit is told so; one far over it is not even read.
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 4 * MAX_BODY_BYTES,
  });
  private readonly connections = new Set<Connection>();
  private origins: string[] = [];

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Attendance) private readonly attendance: Attendance,
    @Inject(Feeds) private readonly feeds: Feeds,
    @Inject(Limits) private readonly limits: Limits,
    @Inject(Proxies) private readonly proxies: Proxies,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** `origins` are the sites, besides this one, whose pages may connect. */
  attach(http: Server, origins: string[]): void {
    this.origins = origins;
    this.server.on('wsClientError', refuseUnreadable);
    http.on('upgrade', (request, stream, head) => {
      this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request));
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.server.close();
    await Promise.all([...this.connections].map((connection) => connection.drain()));
  }

  /** Even a socket that will be refused is opened, since a browser cannot read why a handshake failed. */
  private accept(socket: WebSocket, request: IncomingMessage): void {
    const { attendance, bus, feeds, limits, log } = this;
    const [, code] = LIVE_URL.exec(request.url ?? '') ?? [];
    const address = this.proxies.addressOf(request);
    const connection = new Connection(
      socket,
      { typedCode: unescape(code ?? ''), address },
      { attendance, bus, feeds, limits, log },
    );
    try {
      if (!code) throw new Refusal('not-found', 'There is no WebSocket at this address.');
      this.checkOrigin(request);
      socket.once('close', limits.connect(address));
    } catch (error) {
      return connection.refuse(error);
    }
    this.track(connection, true);
    socket.once('close', () => this.track(connection, false));
    connection.run();
  }

  /** A program sends no origin. A page on another site could otherwise reach a server on its visitor's network. */
  private checkOrigin(request: IncomingMessage): void {
    const { origin } = request.headers;
    if (origin === undefined || this.origins.includes(origin)) return;
    if (URL.canParse(origin) && new URL(origin).host === this.proxies.hostOf(request)) return;
    throw new Refusal(
      'forbidden',
      "This page's site may not connect here. The server's operator can allow it with --origins.",
    );
  }

  private track(connection: Connection, isOpen: boolean): void {
    this.connections[isOpen ? 'add' : 'delete'](connection);
    METRICS.inProgress.set({ service: 'gateway', what: 'sockets' }, this.connections.size);
  }
}
