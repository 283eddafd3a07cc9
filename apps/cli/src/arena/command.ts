import { availableParallelism } from 'node:os';
import { READY_BOT_LEVELS } from '@sietch/contracts';
import type { Command } from 'commander';
import { fail } from '../operator';
import { compileForShortRun } from '../short-run';
import { withVariantOptions } from '../simulate/options';
import { wholeNumberFrom } from '../whole-number';
import type { ArenaOptions } from './arena';
import { type Contender, parseContender } from './contender';
import type { RecordOptions } from './record';
import type { TuneOptions } from './tune';

/** Seeds below this are kept for measuring, so that no level is judged on deals that it was fitted to. */
const FIRST_TUNING_SEED = 100_000;

function withMatchOptions(command: Command, games: number, leastSeed: number): Command {
  const seed = Math.max(1, leastSeed);
  return withVariantOptions(command)
    .option('--games <number>', 'how many to play, rounded up to whole deals of two', wholeNumberFrom(1), games)
    .option('--seed <number>', 'of the first deal; each later deal takes the next', wholeNumberFrom(leastSeed), seed)
    .option('--jobs <number>', 'how many threads play', wholeNumberFrom(1), availableParallelism())
    .option('--json', 'end with the result as one JSON object', false);
}

function abandon(error: unknown): never {
  fail(error);
  // The other threads would play on.
  process.exit();
}

export function addArenaCommands(program: Command): void {
  withMatchOptions(program.command('arena'), 100, 0)
    .description('measure one bot level against another: half the seats each, and each deal from both sides')
    .argument(
      '<level>',
      `${READY_BOT_LEVELS.join(', ')} or random; medium:daring=2,win=150 changes its numbers`,
      parseContender,
    )
    .argument('<rival>', 'another, or the same', parseContender)
    .action(async (first: Contender, second: Contender, options: ArenaOptions) => {
      compileForShortRun();
      const { arena } = await import('./arena');
      await arena(first, second, options).catch(abandon);
    });

  withMatchOptions(program.command('tune'), 4000, FIRST_TUNING_SEED)
    .description('look for better numbers for a bot level, by playing it against itself')
    .argument('<level>', 'as for arena; any numbers given are where it starts', parseContender)
    .option('--numbers <list>', 'which to tune, with commas; by default all that are not 0', (text) => text.split(','))
    .option('--spread <percent>', 'how far a trial moves each', wholeNumberFrom(1), 40)
    .option('--check-games <number>', 'to play afterwards, new numbers against old', wholeNumberFrom(1), 400)
    .action(async (contender: Contender, options: TuneOptions) => {
      const { tune } = await import('./tune');
      await tune(contender, options).catch(abandon);
    });

  withVariantOptions(program.command('record'))
    .description("play a bot level against itself, and keep the positions for fitting the bots' forecast")
    .argument('<level>', 'as for arena', parseContender)
    .argument('<folder>', 'a new or empty one')
    .option('--games <number>', 'how many to play', wholeNumberFrom(1), 1000)
    .option('--seed <number>', 'of the first game', wholeNumberFrom(FIRST_TUNING_SEED), FIRST_TUNING_SEED)
    .action(async (contender: Contender, folder: string, options: RecordOptions) => {
      await import('./record').then(({ record }) => record(contender, folder, options)).catch(abandon);
    });
}
