import type { Command } from 'commander';
import { runTrial } from '../trial';
import { wholeNumberFrom } from '../whole-number';

export interface ChaosOptions {
  faults: number;
  games: number;
  longest: number;
  seed: number;
  json?: boolean;
}

export function addChaosCommand(program: Command): void {
  program
    .command('chaos')
    .description('play games on servers of its own while harming them, and check that nothing is lost')
    .option('--faults <count>', 'how many kills, restarts, freezes and cut links', wholeNumberFrom(1), 200)
    .option('--games <count>', 'how many games play at once', wholeNumberFrom(1), 12)
    .option('--longest <seconds>', 'the length of the long freezes and cuts', wholeNumberFrom(1), 35)
    .option('--seed <number>', 'decides the faults and who plays', wholeNumberFrom(0), 1)
    .option('--json', 'end with the totals as one object')
    .action(async (options: ChaosOptions) => {
      const { runChaos } = await import('./chaos');
      await runTrial(__filename, (trial) => runChaos(trial, options));
    });
}
