import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import type { LogLevel } from '@sietch/platform';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumberFrom } from '../whole-number';

const MIN_SECRET_LENGTH = 16;
const OFF: unknown[] = ['', '0', 'false', 'no', 'off'];

/** What `serve` and `cluster` share. */
export interface HostOptions {
  host: string;
  port: number;
  data: string;
  rateLimit: boolean;
}

export interface ServeOptions extends HostOptions {
  nats?: string;
  redis?: string;
  redisCluster?: boolean;
  only?: ServiceName[];
  metricsHost: string;
  metricsPort?: number;
  secret?: string;
  opsToken?: string;
  trustProxy?: string[];
  origins?: string[];
  drainSeconds?: number;
  searchThreads: number;
  web: string;
  logLevel: LogLevel;
}

/** `--log-level` is also `SIETCH_LOG_LEVEL`. */
export function option(flags: string, description: string): Option {
  const made = new Option(flags, description);
  const variable = `SIETCH_${made.name().toUpperCase().replaceAll('-', '_')}`;
  // Commander would turn a switch on for any value at all.
  const isSwitchedOff = !made.required && OFF.includes(process.env[variable]?.toLowerCase());
  return isSwitchedOff ? made : made.env(variable);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function parseServices(text: string): ServiceName[] {
  const wanted = text.split(',').map((name) => name.trim());
  const known = SERVICE_NAMES.filter((name) => wanted.includes(name));
  if (known.length === new Set(wanted).size) return known;
  throw new InvalidArgumentError(`The services are ${SERVICE_NAMES.join(', ')}.`);
}

const parseList = (text: string): string[] => text.split(',').flatMap((item) => item.trim() || []);

function parseOrigins(text: string): string[] {
  return parseList(text).map((site) => {
    if (isUrl(site, ['http:', 'https:'])) return new URL(site).origin;
    throw new InvalidArgumentError('An origin is a site such as https://dune.example.');
  });
}

export function withHostOptions(command: Command): Command {
  return command
    .addOption(option('--host <address>', 'where to listen; 0.0.0.0 lets other machines in').default('127.0.0.1'))
    .addOption(option('--port <number>', 'the port; 0 takes any free one').argParser(parsePort).default(3000))
    .addOption(option('--data <folder>', 'where games are kept').default('.sietch'))
    .addOption(option('--no-rate-limit', 'lift the limits on each address and seat, for load tests'));
}

export function withServeOptions(command: Command): Command {
  // The bundle is apps/cli/dist/sietch.cjs.
  const web = join(__dirname, '../../web/dist');
  const levels: LogLevel[] = ['debug', 'info', 'warn', 'error', 'silent'];
  // One core is left for the quick decisions.
  const threads = Math.min(4, Math.max(1, availableParallelism() - 1));
  return withHostOptions(command)
    .addOption(option('--nats <url>', 'a NATS server, as nats://[user:password@]host:port'))
    .addOption(option('--redis <url>', 'a Redis server, as redis://[user:password@]host:port'))
    .addOption(option('--redis-cluster', '--redis names nodes of a Redis Cluster, with commas'))
    .addOption(option('--only <services>', `any of ${SERVICE_NAMES.join(',')}; needs --nats`).argParser(parseServices))
    .addOption(option('--secret <text>', 'from which codes and tokens derive; by default one is kept in the store'))
    .addOption(option('--ops-token <text>', 'opens /ops, /metrics, sietch admin and sietch bus to whoever knows it'))
    .addOption(
      option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed, with commas').argParser(
        parseList,
      ),
    )
    .addOption(
      option('--origins <sites>', 'other sites whose pages may open WebSockets, with commas').argParser(parseOrigins),
    )
    .addOption(
      option('--drain-seconds <number>', 'how long a stopping gateway answers while not ready').argParser(
        wholeNumberFrom(0),
      ),
    )
    .addOption(
      option('--search-threads <number>', 'how many bots may search at once, with up to 200 MB each')
        .argParser(wholeNumberFrom(1))
        .default(threads),
    )
    .addOption(option('--web <folder>', 'the built web app').default(web, 'the one that came with Sietch'))
    .addOption(
      option('--metrics-port <number>', 'a private port for /metrics, /healthz and /readyz').argParser(parsePort),
    )
    .addOption(option('--metrics-host <address>', 'where that port listens').default('127.0.0.1'))
    .addOption(option('--log-level <level>', 'the least that is logged').choices(levels).default('info'));
}

export function needsStore(services: readonly ServiceName[]): boolean {
  return services.includes('rooms') || services.includes('engine');
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function isUrl(text: string, schemes: string[]): boolean {
  return URL.canParse(text) && schemes.includes(new URL(text).protocol) && new URL(text).host !== '';
}

const PERCENT = 'In a URL, write the % of a password as %25.';

export function natsObjection(url: string): string | null {
  if (!isUrl(url, ['nats:', 'tls:'])) return '--nats takes a URL such as nats://127.0.0.1:4222.';
  return isDecodable(url) ? null : PERCENT;
}

/** What is wrong with the options, if anything. It never repeats a URL or the secret, unlike commander's own errors. */
export function objectionTo({ nats, redis, redisCluster, only, secret, opsToken }: ServeOptions): string | null {
  if (nats !== undefined && natsObjection(nats)) return natsObjection(nats);
  const nodes = redis === undefined ? [] : redisCluster ? redis.split(',') : [redis];
  if (!nodes.every((node) => isUrl(node, ['redis:', 'rediss:']))) {
    return '--redis takes a URL such as redis://127.0.0.1:6379.';
  }
  if (!isDecodable(redis ?? '')) return PERCENT;
  if (redisCluster && !redis) return '--redis-cluster needs --redis.';
  if (redis && !nats) return '--redis needs --nats as well.';
  if (only && !nats) return '--only needs --nats, since the other services must be reached somehow.';
  if (nats && !redis && needsStore(only ?? SERVICE_NAMES)) return 'With --nats, rooms and engine need --redis as well.';
  if (secret !== undefined && secret.length < MIN_SECRET_LENGTH) {
    return `--secret needs at least ${MIN_SECRET_LENGTH} characters.`;
  }
  if (opsToken !== undefined && (opsToken.length < MIN_SECRET_LENGTH || /[^!-~]/.test(opsToken))) {
    return `--ops-token needs at least ${MIN_SECRET_LENGTH} characters, all ASCII, and no space.`;
  }
  return null;
}
