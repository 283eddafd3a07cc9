import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Redis writes it, in its folder. */
export const PID_FILE = 'redis.pid';

async function isAnswered(path: string): Promise<boolean> {
  const probe = connect(path);
  return once(probe, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/** Not in the folder itself, since a socket's path must be short. */
export function socketFor(folder: string, holder: 'cluster' | 'redis'): string {
  return join(tmpdir(), `sietch-${holder}-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}.sock`);
}

/**
 * Two Redis servers on one folder would corrupt it, and Redis takes no lock. The claim is a listening socket, since
 * that ends with this process however it dies. Closing it gives the folder up.
 */
export async function claimFolder(folder: string): Promise<Server> {
  const [path, redis] = [socketFor(folder, 'cluster'), socketFor(folder, 'redis')];
  if (await isAnswered(path)) throw new Error(`Another cluster keeps its games in ${folder}. Choose another --data.`);
  // A cluster that was killed outright leaves its parts running.
  if (await isAnswered(redis)) {
    throw new Error(
      `An earlier cluster's Redis still uses ${folder}. Stop it with: kill $(cat ${join(folder, PID_FILE)})`,
    );
  }
  rmSync(path, { force: true });
  const claim = createServer((socket) => socket.destroy()).listen(path);
  await once(claim, 'listening');
  return claim;
}
