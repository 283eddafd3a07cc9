import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REGISTRY } from '@sietch/platform';
import { config } from 'docker-compose';
import { scratchFolder } from '../support/product';

const DEPLOY = join(__dirname, '../../deploy');
const folder = scratchFolder();
const ENV = join(folder, '.env');

beforeAll(() => execFileSync(process.execPath, [join(DEPLOY, 'secrets.mjs'), ENV]));
afterAll(() => rmSync(folder, { recursive: true }));

const { COMPOSE_PATH } = process.env;

/** Compose needs no Docker engine for this. */
async function stackWith(envFile: string) {
  const executable = COMPOSE_PATH ? { executablePath: COMPOSE_PATH, standalone: true } : undefined;
  const composeOptions = ['--env-file', envFile, '--profile', 'monitoring'];
  return (await config({ cwd: DEPLOY, executable, composeOptions })).data.config;
}

// Without Compose there is nothing to ask. CI always sets the variable.
const describeStack = COMPOSE_PATH ? describe : describe.skip;

describeStack('the Compose stack, by the program that COMPOSE_PATH names', () => {
  it('gives each service its own NATS user, and keeps the AI workers and the gateway from Redis', async () => {
    const { services } = await stackWith(ENV);
    const passwords = services.nats.environment;

    for (const name of ['gateway', 'rooms', 'engine', 'ai']) {
      const { environment, networks } = services[name];
      const hasStore = name === 'rooms' || name === 'engine';
      expect(environment.SIETCH_NATS).toBe(
        `nats://${name}:${passwords[`NATS_${name.toUpperCase()}_PASSWORD`]}@nats:4222`,
      );
      expect(environment.SIETCH_LOG_LEVEL).toBe('info');
      expect(['SIETCH_REDIS' in environment, 'store' in networks]).toEqual([hasStore, hasStore]);
    }
    expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['gateway', 'grafana']);
  });

  it('does not start without any one of its secrets', async () => {
    const lines = readFileSync(ENV, 'utf8').trim().split('\n');
    expect(lines).toHaveLength(9);
    for (const [index, line] of lines.entries()) {
      const partial = join(folder, 'partial.env');
      writeFileSync(partial, lines.toSpliced(index, 1).join('\n'));
      await expect(stackWith(partial)).rejects.toMatchObject({ err: expect.stringContaining(line.split('=')[0]) });
    }
  });
});

it('the dashboard charts only metrics that exist', () => {
  const charted = readFileSync(join(DEPLOY, 'grafana/sietch.json'), 'utf8').match(/sietch_\w+/g);
  expect(charted.filter((name) => !REGISTRY.getSingleMetric(name.replace(/_(bucket|count)$/, '')))).toEqual([]);
});
