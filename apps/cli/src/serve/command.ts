import type { Command } from 'commander';
import { objectionTo, type ServeOptions, withServeOptions } from './options';

export function addServeCommand(program: Command): void {
  withServeOptions(program.command('serve'))
    .description('host games: everything in one process, or the chosen services on NATS and Redis')
    .action(async (options: ServeOptions, command: Command) => {
      const objection = objectionTo(options);
      if (objection) command.error(`error: ${objection}`);
      // Loaded only now, so that the other commands start without Nest.
      const { serve } = await import('./serve');
      await serve(options);
    });
}
