import { Mode } from '@sietch/contracts';
import { Option, type Command } from 'commander';
import { BadFile } from './read';

export function addCasesCommand(program: Command): void {
  program
    .command('cases')
    .description('play positions with known outcomes in the real rules')
    .argument('<file...>', 'JSON Lines, one case a line')
    .addOption(new Option('--mode <mode>', 'only the cases of one mode').choices(Mode.options))
    .action(async (files: string[], { mode }: { mode?: Mode }, command: Command) => {
      const { runCases } = await import('./run-cases');
      try {
        if (!runCases(files, mode)) process.exitCode = 1;
      } catch (error) {
        if (!(error instanceof BadFile)) throw error;
        command.error(`error: ${error.message}`);
      }
    });
}
