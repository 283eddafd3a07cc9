import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { socketFor } from '../../apps/cli/src/cluster/claim-folder';
import { Part } from '../../apps/cli/src/cluster/part';
import { freePort, servePart } from '../../apps/cli/src/cluster/parts';
import { Client } from '../support/client';
import { BUNDLE, scratchFolder, startEmbedded } from '../support/product';

let data: string;
beforeAll(() => {
  data = scratchFolder();
});
afterAll(() => rmSync(data, { recursive: true }));

/** Runs a command that must fail, and returns the one line that it printed. */
async function complaint(...args: string[]): Promise<string> {
  const { code, output } = await new Promise<{ code: unknown; output: string }>((resolve) => {
    execFile(process.execPath, [BUNDLE, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code, output: stdout + stderr }),
    );
  });
  expect({ code, lines: output.trim().split('\n') }).toEqual({ code: 1, lines: [expect.stringMatching(/^error: /)] });
  return output;
}

describe('a set-up that cannot work gives one clear line', () => {
  it('for a busy port', async () => {
    const holder = await startEmbedded();
    const { port } = new URL(holder.url);
    try {
      for (const command of ['serve', 'cluster']) {
        expect(await complaint(command, '--port', port, '--data', data)).toContain(
          `Port ${port} on 127.0.0.1 is already in use`,
        );
      }
    } finally {
      await holder.stop();
    }
  });

  it('for an unreachable server, without its password', async () => {
    const host = `127.0.0.1:${await freePort()}`;
    const nats = ['--nats', `nats://ai:hunter2@${host}`];
    const lines = [
      await complaint('serve', '--only', 'ai', ...nats),
      await complaint('serve', ...nats, '--redis', `redis://:hunter2@${host}`),
    ];

    expect(lines[0]).toContain(`Cannot reach NATS at ${host}`);
    expect(lines[1]).toContain(`Cannot reach Redis at ${host}`);
    expect(lines.join()).not.toContain('hunter2');
  });

  it('for a folder on which a killed cluster has left its Redis running', async () => {
    const args = ['cluster', '--port', '0', '--data', join(data, 'orphaned')];
    // In a process group of its own, by which its orphans can be ended.
    const killed = spawn(process.execPath, [BUNDLE, ...args], { detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    try {
      await once(killed.stdout, 'data');
      killed.kill('SIGKILL');
      await once(killed, 'exit');
      expect(await complaint(...args)).toContain("An earlier cluster's Redis still uses");
    } finally {
      process.kill(-killed.pid, 'SIGKILL');
      rmSync(socketFor(join(data, 'orphaned', 'redis'), 'redis'), { force: true });
      rmSync(socketFor(join(data, 'orphaned', 'redis'), 'cluster'), { force: true });
    }
  });

  it('for a data folder that cannot be made', async () => {
    expect(await complaint('serve', '--data', join(BUNDLE, 'data'))).toContain('Cannot keep games in');
  });

  it.each([
    [['--port', 'many'], 'A port is a number'],
    [['--only', 'engine,oracle'], 'The services are gateway, rooms, engine, ai'],
    [['--only', 'engine'], '--only needs --nats'],
    [['--nats', 'nats://127.0.0.1:0', '--redis', 'redis://:100%@127.0.0.1:0'], 'write the % of a password as %25'],
  ])('for the options %j', async (args, words) => {
    expect(await complaint('serve', ...args)).toContain(words);
  });
});

it('takes its options from SIETCH_* variables, and derives a room from a configured secret', async () => {
  const admissions = [];
  for (const folder of ['one', 'two']) {
    const env = { SIETCH_PORT: '0', SIETCH_DATA: join(data, folder), SIETCH_SECRET: 'the water of life' };
    const server = servePart('server', BUNDLE, [], env);
    const url = (await server.start()).replace('Sietch is ready at ', '');
    admissions.push(
      await new Client(url).post('createRoom', { name: 'Paul' }, { key: 'same' }).finally(() => server.stop()),
    );
  }
  expect(admissions[1]).toEqual(admissions[0]);
});

it('runs one cluster on a folder, whose rooms outlast it, and stops all of it on Ctrl-C', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = [BUNDLE, 'cluster', '--port', String(port), '--data', data];
  const cluster = new Part({ name: 'cluster', command: process.execPath, args, ready: /^NATS is at/ });
  try {
    const servers = [...(await cluster.start()).matchAll(/127\.0\.0\.1:(\d+)/g)].map(([, found]) => Number(found));
    const host = await Client.host(url);
    expect(await complaint('cluster', '--port', '0', '--data', data)).toContain('Another cluster keeps its games in');
    await cluster.stop('SIGINT');

    expect(servers).toHaveLength(2);
    for (const closed of [port, ...servers]) {
      await expect(once(connect(closed, '127.0.0.1'), 'connect')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    }
    await cluster.start();
    expect((await host.snapshot()).you).toBe(host.seat);
  } finally {
    await cluster.stop();
  }
});

it('gives the same result in the arena on any number of threads', async () => {
  const results = ['1', '3'].map(async (jobs) => {
    const args = ['arena', 'easy', 'random', '--factions', 'any', '--games', '5', '--jobs', jobs, '--json'];
    const { stdout } = await promisify(execFile)(process.execPath, [BUNDLE, ...args]);
    return { ...JSON.parse(stdout.trim().split('\n').at(-1)), cpuSeconds: null };
  });
  const [alone, together] = await Promise.all(results);

  expect(together).toEqual(alone);
  expect(alone.games).toBe(6);
  expect(alone.low).toBeLessThan(alone.share);
  expect(await complaint('tune', 'medium', '--seed', '1')).toContain('from 100000');
});
