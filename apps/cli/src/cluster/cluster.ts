import type { Server } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import type { HostOptions } from '../serve/options';
import { claimFolder, PID_FILE, socketFor } from './claim-folder';
import type { Part } from './part';
import { freePort, LOOPBACK } from './parts';
import { Servers } from './servers';

const RESTART_MS = 1000;

/** NATS, Redis and one process for each service, on this machine. A part that dies is started again. */
export class Cluster {
  private servers: Part[] = [];
  private services: Part[] = [];
  private claim?: Server;
  private stopping = false;

  constructor(
    private readonly bundle: string,
    private readonly options: HostOptions,
  ) {}

  /** Resolves with what to tell the user. */
  async start(): Promise<string> {
    const { host, data, rateLimit } = this.options;
    const port = this.options.port || (await freePort());
    const folder = resolve(data, 'redis');
    this.claim = await claimFolder(folder);
    const servers = await Servers.prepare(this.bundle, folder, {
      unixsocket: socketFor(folder, 'redis'),
      unixsocketperm: 700,
      pidfile: PID_FILE,
    });
    this.servers = servers.parts;
    await this.startAll(this.servers);

    const argsOf = (service: ServiceName): string[] => [
      ...(service === 'gateway' ? ['--host', host, '--port', String(port)] : []),
      ...(rateLimit ? [] : ['--no-rate-limit']),
    ];
    this.services = SERVICE_NAMES.map((service) =>
      servers.service(service, { args: argsOf(service), env: process.env }),
    );
    for (const part of this.services) part.on('line', (line) => this.relay(line));
    const lines = await this.startAll(this.services);
    const { nats, redis } = servers.ports;
    return `NATS is at ${LOOPBACK}:${nats} and Redis at ${LOOPBACK}:${redis}\n${lines[SERVICE_NAMES.indexOf('gateway')]}`;
  }

  async stop(): Promise<void> {
    this.stopping = true;
    for (const parts of [this.services, this.servers]) await Promise.all(parts.map((part) => part.stop()));
    this.claim?.close();
  }

  private async startAll(parts: Part[]): Promise<string[]> {
    if (this.stopping) return [];
    for (const part of parts) part.on('crash', () => void this.revive(part));
    return Promise.all(parts.map((part) => part.start()));
  }

  /** Ctrl-C stops the servers under the services, whose complaints about that would only alarm. */
  private relay(line: string): void {
    if (!this.stopping) console.error(line);
  }

  private async revive(part: Part): Promise<void> {
    // Ctrl-C reaches the parts as soon as it reaches this process, so wait before calling it a crash.
    await sleep(RESTART_MS);
    if (this.stopping) return;
    console.error(`Starting the ${part.spec.name} again.`);
    await part.start().catch((error: Error) => {
      console.error(error.message);
      return this.revive(part);
    });
  }
}
