import type { Command } from 'commander';
import { BadFile } from '../cases/read';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play a downloaded game through the rules, and say where it fails')
    .argument('<file>', "a download from a table, or an operator's export")
    .option('--log', "print the game's log as it goes, private lines included")
    .action(async (file: string, { log }: { log?: boolean }, command: Command) => {
      const [{ readGames }, { report }] = await Promise.all([import('./read'), import('./report')]);
      try {
        for await (const game of readGames(file)) if (!report(game, log ?? false)) process.exitCode = 1;
      } catch (error) {
        if (!(error instanceof BadFile)) throw error;
        command.error(`error: ${error.message}`);
      }
    });
}
