import { availableParallelism } from 'node:os';
import { READY_BOT_LEVELS } from '@sietch/contracts';
import type { Command } from 'commander';
import { fail } from '../operator';
import { parseBots, withVariantOptions } from '../simulate/options';
import { wholeNumberFrom } from '../whole-number';
import type { ArenaOptions } from './arena';
import type { Contender } from './deal';

const parseContender = (text: string): Contender => ({ level: parseBots(text) });

export function addArenaCommand(program: Command): void {
  withVariantOptions(program.command('arena'))
    .description('measure one bot level against another: half the seats each, and each deal from both sides')
    .argument('<level>', `${READY_BOT_LEVELS.join(', ')} or random`, parseContender)
    .argument('<rival>', 'another, or the same', parseContender)
    .option('--games <number>', 'how many to play, rounded up to whole deals of two', wholeNumberFrom(1), 100)
    .option('--seed <number>', 'of the first deal; each later deal takes the next', wholeNumberFrom(0), 1)
    .option('--jobs <number>', 'how many threads play', wholeNumberFrom(1), availableParallelism())
    .option('--json', 'end with the result as one JSON object', false)
    .action(async (first: Contender, second: Contender, options: ArenaOptions) => {
      const { arena } = await import('./arena');
      await arena(first, second, options).catch((error: unknown) => {
        fail(error);
        // The other threads would play on.
        process.exit();
      });
    });
}
