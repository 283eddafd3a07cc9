import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter } from 'node:path';
import { Part } from './part';

export const LOOPBACK = '127.0.0.1';

/** A part keeps its port when it is started again, so the port is chosen here and not by the part. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Debian puts nats-server in /usr/sbin, which is not on an ordinary user's PATH. */
function serverEnv(): NodeJS.ProcessEnv {
  return { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
}

export function natsPart(port: number, more: string[] = [], variables: NodeJS.ProcessEnv = {}): Part {
  const args = [...more, '--addr', LOOPBACK, '--port', String(port)];
  const env = { ...serverEnv(), ...variables };
  return new Part({ name: 'NATS server', command: 'nats-server', args, env, ready: /Server is ready/ });
}

export function redisPart(configFile: string, settings: Record<string, string | number>): Part {
  const args = Object.entries({ bind: LOOPBACK, ...settings }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const ready = /Ready to accept connections/;
  return new Part({
    name: 'Redis server',
    command: 'redis-server',
    args: [configFile, ...args],
    env: serverEnv(),
    ready,
  });
}

/** `sietch serve` with these arguments. */
export function servePart(name: string, bundle: string, args: string[], env = process.env): Part {
  return new Part({
    name,
    command: process.execPath,
    args: [bundle, 'serve', ...args],
    env,
    ready: /^Sietch is ready/,
  });
}
