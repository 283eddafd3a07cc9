import type { Command } from 'commander';
import { compileForShortRun } from '../short-run';
import { withSimulateOptions, type SimulateOptions } from './options';

export function addSimulateCommand(program: Command): void {
  withSimulateOptions(program.command('simulate'))
    .description('play whole games between bots, without servers')
    .action(async (options: SimulateOptions) => {
      compileForShortRun();
      const { simulate } = await import('./simulate');
      if (!simulate(options)) process.exitCode = 1;
    });
}
