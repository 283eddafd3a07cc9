import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Part } from './cluster/part';
import { Servers } from './cluster/servers';
import { fail } from './operator';
import { stopSignal } from './stop-signal';

export interface Trial {
  servers: Servers;
  /** Starts a part that will be ended with the trial, and resolves with the line that said it is ready. */
  start(part: Part): Promise<string>;
}

/** Runs work on servers of its own, on loopback. However it ends, they are stopped, their data is deleted, and the process exits. */
export async function runTrial(bundle: string, work: (trial: Trial) => Promise<void>): Promise<never> {
  const folder = mkdtempSync(join(tmpdir(), 'sietch-trial-'));
  const parts = new Set<Part>();
  let over = false;
  const start = (part: Part): Promise<string> => {
    parts.add(part);
    return over ? new Promise(() => undefined) : part.start();
  };
  const interrupted = new Promise<never>((_resolve, reject) => {
    process.on('uncaughtException', reject);
    void stopSignal().then(() => reject(new Error('It was stopped.')));
  });
  const run = async (): Promise<void> => {
    const servers = await Servers.prepare(bundle, folder);
    await Promise.all(servers.parts.map(start));
    await work({ servers, start });
  };
  await Promise.race([run(), interrupted]).catch(fail);
  over = true;
  // One that is frozen would hear no other signal.
  await Promise.all([...parts].map((part) => part.stop('SIGKILL')));
  rmSync(folder, { recursive: true, force: true });
  process.exit();
}
