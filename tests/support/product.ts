import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServiceName } from '@sietch/contracts';
import type { Part } from '../../apps/cli/src/cluster/part';
import { freePort, natsPart, servePart } from '../../apps/cli/src/cluster/parts';
import { Servers, withoutSettings } from '../../apps/cli/src/cluster/servers';

/** Built by `npm test` and by `npm run build`. */
export const BUNDLE = join(__dirname, '../../apps/cli/dist/sietch.cjs');

/** The built product, running on free loopback ports with data of its own. */
export interface Product {
  url: string;
  /** Every line that its services have printed since they were ready. */
  output: string[];
  /** Ends its processes and deletes its data. */
  stop(): Promise<void>;
}

export interface Embedded extends Product {
  /** It can be stopped and started again, on the same port and data. */
  server: Part;
  data: string;
}

export interface Distributed extends Product {
  servers: Servers;
  gateway: Part;
  rooms: Part;
  engines: Part[];
  workers: Part[];
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sietch-'));
}

/** Starts the parts, and returns the way to end them and remove their folder. */
export async function startAll(parts: Part[], cleanUp: () => unknown): Promise<() => Promise<void>> {
  const stop = async () => {
    await Promise.all(parts.map((part) => part.stop('SIGKILL')));
    await cleanUp();
  };
  try {
    await Promise.all(parts.map((part) => part.start()));
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

export const removing = (folder: string) => () => rmSync(folder, { recursive: true, force: true });

export function serving(name: string, output: string[], ...args: string[]): Part {
  return servePart(name, BUNDLE, args, withoutSettings()).on('line', (line) => output.push(line));
}

/** `sietch serve`: one process, on the embedded bus and store. */
export async function startEmbedded(...args: string[]): Promise<Embedded> {
  const [data, port, output] = [scratchFolder(), await freePort(), [] as string[]];
  const server = serving('server', output, '--port', String(port), '--data', data, ...args);
  return { url: `http://127.0.0.1:${port}`, output, server, data, stop: await startAll([server], removing(data)) };
}

/** A real nats-server and redis-server, with the deployment's configuration. */
export async function startServers(): Promise<{ servers: Servers; stop(): Promise<void> }> {
  const data = scratchFolder();
  const servers = await Servers.prepare(BUNDLE, data);
  return { servers, stop: await startAll(servers.parts, removing(data)) };
}

/** A NATS without users, on which one process can run every service. */
export async function startOpenNats() {
  const port = await freePort();
  return { url: `nats://127.0.0.1:${port}`, stop: await startAll([natsPart(port)], () => undefined) };
}

/** Real servers, and a process for each service and each replica. `args` go to them all. */
export async function startDistributed({ engines = 1, workers = 1, args = [] as string[] } = {}): Promise<Distributed> {
  const { servers, stop: stopServers } = await startServers();
  const [port, output] = [await freePort(), [] as string[]];
  const only = (service: ServiceName) =>
    servers.service(service, { args: ['--port', String(port), ...args] }).on('line', (line) => output.push(line));
  const parts = {
    gateway: only('gateway'),
    rooms: only('rooms'),
    engines: Array.from({ length: engines }, () => only('engine')),
    workers: Array.from({ length: workers }, () => only('ai')),
  };
  const stop = await startAll(Object.values(parts).flat(), stopServers);
  return { servers, ...parts, url: `http://127.0.0.1:${port}`, output, stop };
}
