import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES, type ServiceName } from '@sietch/contracts';
import { needsStore } from '../serve/options';
import type { Part } from './part';
import { freePort, LOOPBACK, natsPart, redisPart, servePart } from './parts';

const NATS_USERS = [...SERVICE_NAMES, 'operator'] as const;
export type NatsUser = (typeof NATS_USERS)[number];

/** NATS would read one that begins with a digit as a number. */
const newPassword = (): string => `s${randomBytes(16).toString('hex')}`;

export interface Ports {
  nats: number;
  redis: number;
}

export interface ServiceSettings {
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** Where it reaches the servers, if not directly. */
  ports?: Ports;
}

/** NATS and Redis on loopback, with the deployment's own configuration files and new passwords. */
export class Servers {
  readonly nats: Part;
  readonly redis: Part;
  private readonly natsPasswords = new Map(NATS_USERS.map((user) => [user, newPassword()]));
  private readonly redisPassword = newPassword();

  private constructor(
    private readonly bundle: string,
    readonly ports: Ports,
    folder: string,
    redisSettings: Record<string, string | number>,
  ) {
    // The bundle is apps/cli/dist/sietch.cjs.
    const deployed = (name: string): string => join(bundle, '../../../../deploy', name);
    const passwords = [...this.natsPasswords].map(([user, text]) => [`NATS_${user.toUpperCase()}_PASSWORD`, text]);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.nats = natsPart(ports.nats, ['--config', deployed('nats.conf')], Object.fromEntries(passwords));
    this.redis = redisPart(deployed('redis.conf'), {
      port: ports.redis,
      dir: folder,
      requirepass: this.redisPassword,
      ...redisSettings,
    });
  }

  /** Neither is started yet. `folder` holds Redis's data. */
  static async prepare(
    bundle: string,
    folder: string,
    redisSettings: Record<string, string | number> = {},
  ): Promise<Servers> {
    return new Servers(bundle, { nats: await freePort(), redis: await freePort() }, folder, redisSettings);
  }

  get parts(): Part[] {
    return [this.nats, this.redis];
  }

  natsUrl(user: NatsUser, { nats } = this.ports): string {
    return `nats://${user}:${this.natsPasswords.get(user)}@${LOOPBACK}:${nats}`;
  }

  redisUrl({ redis } = this.ports): string {
    return `redis://:${this.redisPassword}@${LOOPBACK}:${redis}`;
  }

  /** One replica, which is told its own passwords and no others. Others on this machine cannot read its variables. */
  service(name: ServiceName, { args = [], env = withoutSettings(), ports }: ServiceSettings = {}): Part {
    const SIETCH_REDIS = needsStore([name]) ? this.redisUrl(ports) : undefined;
    const urls = { SIETCH_NATS: this.natsUrl(name, ports), SIETCH_REDIS };
    return servePart(name, this.bundle, ['--only', name, ...args], { ...env, ...urls });
  }
}

/** The environment without the user's own settings, which must not reach a server that is being tried out. */
export function withoutSettings(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith('SIETCH_')));
}
