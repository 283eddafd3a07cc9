import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter } from 'node:path';
import { Part } from './part';

export interface ServerPart {
  part: Part;
  url: string;
}

const LOOPBACK = '127.0.0.1';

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

export async function natsPart(): Promise<ServerPart> {
  const port = await freePort();
  const args = ['--addr', LOOPBACK, '--port', String(port)];
  const part = new Part({
    name: 'NATS server',
    command: 'nats-server',
    args,
    env: serverEnv(),
    ready: /Server is ready/,
  });
  return { part, url: `nats://${LOOPBACK}:${port}` };
}

export async function redisPart(directory: string, more: Record<string, string | number> = {}): Promise<ServerPart> {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const port = await freePort();
  const settings = { bind: LOOPBACK, port, dir: directory, save: '', appendonly: 'yes', appendfsync: 'always' };
  const args = Object.entries({ ...settings, ...more }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const ready = /Ready to accept connections/;
  const part = new Part({ name: 'Redis server', command: 'redis-server', args, env: serverEnv(), ready });
  return { part, url: `redis://${LOOPBACK}:${port}` };
}

/** The environment without the user's own settings, which must not reach a server that is being tried out. */
export function withoutSettings(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith('SIETCH_')));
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
