import { setTimeout as sleep } from 'node:timers/promises';
import type { Rng } from '@sietch/bots';
import { SERVICE_NAMES } from '@sietch/contracts';
import type { Part } from '../cluster/part';
import { freePort, LOOPBACK } from '../cluster/parts';
import type { Trial } from '../trial';
import { Cable } from './cable';

export interface Target {
  name: string;
  part: Part;
  /** Its links to NATS and Redis. The servers themselves have none. */
  cables: Cable[];
}

/** Two of every service, each on links of its own. Resolves with all that can be harmed, and the gateways' addresses. */
export async function startTargets(
  trial: Trial,
  hear: (line: string) => void,
): Promise<{ targets: Target[]; urls: string[] }> {
  const { servers, start } = trial;
  const targets: Target[] = [];
  const urls: string[] = [];
  for (const service of SERVICE_NAMES) {
    for (const replica of [1, 2]) {
      const [nats, redis, port] = [
        await Cable.to(servers.ports.nats),
        await Cable.to(servers.ports.redis),
        await freePort(),
      ];
      const args = ['--port', String(port), '--no-rate-limit'];
      const part = servers.service(service, { args, ports: { nats: nats.port, redis: redis.port } }).on('line', hear);
      targets.push({
        name: `${service} ${replica}`,
        part,
        cables: part.spec.env?.SIETCH_REDIS ? [nats, redis] : [nats],
      });
      if (service === 'gateway') urls.push(`http://${LOOPBACK}:${port}`);
    }
  }
  await Promise.all(targets.map(({ part }) => start(part)));
  targets.push({ name: 'NATS', part: servers.nats, cables: [] }, { name: 'Redis', part: servers.redis, cables: [] });
  return { targets, urls };
}

const KINDS = ['kill', 'restart', 'freeze', 'cut'] as const;

export interface Fault {
  target: Target;
  kind: (typeof KINDS)[number];
  ms: number;
  /** Which cable is cut, and whether what it held is lost. */
  cable: number;
  lose: boolean;
}

/** One freeze or cut in this many lasts the longest time. */
const LONG_EVERY = 16;

/** Targets come round in shuffled order, so that even a short run harms each. */
export function planFaults(targets: Target[], count: number, longestMs: number, rng: Rng): Fault[] {
  const faults: Fault[] = [];
  let lasting = 0;
  while (faults.length < count) {
    for (const target of rng.shuffled(targets)) {
      const kind = rng.pick(KINDS.filter((one) => one !== 'cut' || target.cables.length > 0));
      const isLong = (kind === 'freeze' || kind === 'cut') && lasting++ % LONG_EVERY === 0;
      const ms = isLong ? longestMs : rng.int(100, kind === 'kill' || kind === 'restart' ? 1000 : 3000);
      faults.push({
        target,
        kind,
        ms,
        cable: rng.int(0, Math.max(0, target.cables.length - 1)),
        lose: rng.chance(0.5),
      });
    }
  }
  return faults.slice(0, count);
}

/** A service does not start while NATS or Redis is down, so it is tried again, as a supervisor would. */
async function revive({ start }: Trial, { name, part }: Target, patienceMs: number): Promise<void> {
  for (const end = Date.now() + patienceMs; ; await sleep(500)) {
    try {
      return void (await start(part));
    } catch (error) {
      if (Date.now() <= end) continue;
      const reason = (error as Error).message;
      throw new Error(`${name} did not start again in ${patienceMs / 1000} s. ${reason}`, { cause: error });
    }
  }
}

/** Resolves once the harm has been undone, and fails if a part is still down `patienceMs` after it was due back. */
export async function inflict(
  trial: Trial,
  { target, kind, ms, cable, lose }: Fault,
  patienceMs: number,
): Promise<void> {
  const { part, cables } = target;
  if (kind === 'freeze') part.signal('SIGSTOP');
  else if (kind === 'cut') cables[cable]?.cut();
  else await part.stop(kind === 'kill' ? 'SIGKILL' : 'SIGTERM');
  await sleep(ms);
  if (kind === 'freeze') part.signal('SIGCONT');
  else if (kind === 'cut') cables[cable]?.mend(lose);
  else await revive(trial, target, patienceMs);
}
