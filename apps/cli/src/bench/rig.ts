import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import { Part } from '../cluster/part';
import { freePort, natsPart, redisPart, servePart, withoutSettings } from '../cluster/parts';
import { needsStore } from '../serve/options';
import type { FloorOptions } from './floor';

export type ByService = Record<ServiceName, number>;

/** NATS, Redis and one process for each service, on loopback, with data that is thrown away. */
export class Rig {
  url = '';
  nats = '';
  redis = '';
  private readonly folder = mkdtempSync(join(tmpdir(), 'sietch-bench-'));
  private readonly parts: Part[] = [];
  private readonly monitors = new Map<ServiceName, number>();

  constructor(private readonly bundle: string) {}

  async start(): Promise<void> {
    const [nats, redis] = [await natsPart(), await redisPart(this.folder)];
    [this.nats, this.redis] = [nats.url, redis.url];
    await Promise.all([nats.part, redis.part].map((part) => this.run(part)));
    for (const service of SERVICE_NAMES) {
      const monitor = await freePort();
      this.monitors.set(service, monitor);
      const args = ['--only', service, '--nats', this.nats, '--port', '0', '--metrics-port', String(monitor)];
      const store = needsStore([service]) ? ['--redis', this.redis] : [];
      const part = servePart(service, this.bundle, [...args, ...store, '--no-rate-limit'], withoutSettings());
      const line = await this.run(part.on('line', console.error));
      if (service === 'gateway') this.url = line.slice(line.indexOf('http'));
    }
  }

  /** Resolves with the floor's address. */
  async startFloor(sizes: Pick<FloorOptions, 'recordBytes' | 'updateBytes'>): Promise<string> {
    const start = (role: FloorOptions['role']): Promise<string> => {
      const options: FloorOptions = { role, nats: this.nats, redis: this.redis, ...sizes };
      const args = [this.bundle, 'bench-floor', JSON.stringify(options)];
      return this.run(new Part({ name: `floor's ${role}`, command: process.execPath, args, ready: /is ready/ }));
    };
    const [line] = await Promise.all([start('gateway'), start('engine')]);
    return line.slice(line.indexOf('http'));
  }

  /** One metric without labels, from each service. */
  async read(metric: string): Promise<ByService> {
    const values = [...this.monitors].map(async ([service, port]) => {
      const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return [service, Number(new RegExp(`^${metric} (.+)$`, 'm').exec(text)?.[1])];
    });
    return Object.fromEntries(await Promise.all(values));
  }

  async stop(): Promise<void> {
    for (const part of this.parts.toReversed()) await part.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private run(part: Part): Promise<string> {
    this.parts.push(part);
    return part.start();
  }
}
