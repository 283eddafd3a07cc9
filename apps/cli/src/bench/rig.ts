import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import { Part } from '../cluster/part';
import { freePort, natsPart } from '../cluster/parts';
import type { Trial } from '../trial';
import type { FloorOptions } from './floor';

export type ByService = Record<ServiceName, number>;

const urlIn = (line: string): string => line.slice(line.indexOf('http'));

/** One process for each service, and the way to read their metrics. */
export class Rig {
  url = '';
  private readonly monitors = new Map<ServiceName, number>();

  constructor(
    private readonly bundle: string,
    private readonly trial: Trial,
  ) {}

  async start(): Promise<void> {
    for (const service of SERVICE_NAMES) {
      const monitor = await freePort();
      this.monitors.set(service, monitor);
      const args = ['--port', '0', '--metrics-port', String(monitor), '--no-rate-limit'];
      const line = await this.trial.start(this.trial.servers.service(service, { args }).on('line', console.error));
      if (service === 'gateway') this.url = urlIn(line);
    }
  }

  /** It shares Redis, and has a NATS without users. Resolves with its address. */
  async startFloor(sizes: Pick<FloorOptions, 'recordBytes' | 'updateBytes'>): Promise<string> {
    const { start, servers } = this.trial;
    const port = await freePort();
    await start(natsPart(port));
    const startAs = (role: FloorOptions['role']): Promise<string> => {
      const options: FloorOptions = { role, nats: `127.0.0.1:${port}`, redis: servers.redisUrl(), ...sizes };
      const args = [this.bundle, 'bench-floor', JSON.stringify(options)];
      return start(new Part({ name: `floor's ${role}`, command: process.execPath, args, ready: /is ready/ }));
    };
    const [line] = await Promise.all([startAs('gateway'), startAs('engine')]);
    return urlIn(line);
  }

  /** One metric without labels, from each service. */
  async read(metric: string): Promise<ByService> {
    const values = [...this.monitors].map(async ([service, port]) => {
      const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return [service, Number(new RegExp(`^${metric} (.+)$`, 'm').exec(text)?.[1])];
    });
    return Object.fromEntries(await Promise.all(values));
  }
}
