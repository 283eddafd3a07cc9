import type { Command } from 'commander';
import { type HostOptions, withHostOptions } from '../serve/options';
import { stopSignal } from '../stop-signal';
import { Cluster } from './cluster';

/** Long enough to wait for the services, and then for the servers. */
const PATIENCE_MS = 15_000;

export function addClusterCommand(program: Command): void {
  withHostOptions(program.command('cluster'))
    .description('host games on nats-server, redis-server and one process for each service, until Ctrl-C')
    .action(async (options: HostOptions) => {
      const stopped = stopSignal(PATIENCE_MS);
      const cluster = new Cluster(__filename, options);
      try {
        console.log(await cluster.start());
        await stopped;
      } catch (error) {
        console.error(`error: ${error instanceof Error ? error.message : error}`);
        process.exitCode = 1;
      }
      await cluster.stop();
    });
}
