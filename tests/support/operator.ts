import { execFile } from 'node:child_process';
import { OpsClient } from '@sietch/contracts';
import { withoutSettings } from '../../apps/cli/src/cluster/servers';
import { BUNDLE } from './product';

export const OPS_TOKEN = 'he-who-controls-the-spice';

/** What a server needs, to let an operator in. */
export const WITH_OPS = ['--ops-token', OPS_TOKEN];

export const operatorAt = (url: string) => new OpsClient(url, OPS_TOKEN);

/** Runs the `sietch` command as an operator of a server. */
export function sietchAt(url: string, ...args: string[]): Promise<{ status: number; out: string; error: string }> {
  const env = { ...withoutSettings(), SIETCH_URL: url, SIETCH_OPS_TOKEN: OPS_TOKEN };
  return new Promise((resolve) => {
    execFile(process.execPath, [BUNDLE, ...args], { env }, (failure, out, error) =>
      resolve({ status: Number(failure?.code ?? 0), out, error }),
    );
  });
}
