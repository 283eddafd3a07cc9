import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';

export interface PartSpec {
  name: string;
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** The line by which it says that it is ready. */
  ready: RegExp;
}

interface PartEvents {
  /** Something that it printed after it was ready. */
  line: [line: string];
  /** It ended without being asked to. */
  crash: [];
}

const PATIENCE_MS = 5000;

/** One process of a cluster, which can be stopped and started again. */
export class Part extends EventEmitter<PartEvents> {
  private child: ChildProcess | null = null;

  constructor(readonly spec: PartSpec) {
    super();
  }

  /** Resolves with the line that said it is ready, or rejects with the last that it printed. */
  start(): Promise<string> {
    const { name, command, args, env } = this.spec;
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    return new Promise((resolve, reject) => {
      let ready = false;
      let last = 'it printed nothing';
      const read = (line: string): void => {
        if (ready) return void this.emit('line', line);
        last = line.replace(/^error: /, '');
        ready = this.spec.ready.test(line);
        if (ready) resolve(line);
      };
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);
      child.once('error', (error: NodeJS.ErrnoException) => {
        last = error.code === 'ENOENT' ? `${command} is not on the PATH.` : error.message;
      });
      child.once('close', () => {
        const expected = this.child !== child;
        if (!expected) this.child = null;
        if (!ready) reject(new Error(`The ${name} did not start. ${last}`));
        else if (!expected) this.emit('crash');
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const { child } = this;
    if (!child) return;
    this.child = null;
    const force = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
    child.kill(signal);
    await once(child, 'close');
    clearTimeout(force);
  }
}
