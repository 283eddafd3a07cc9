import { type Command, Option } from 'commander';
import { runTrial } from '../trial';
import { wholeNumberFrom } from '../whole-number';

export interface BenchOptions {
  rooms: number;
  seconds: number;
  liveRooms: number;
  only?: 'speed';
  json?: boolean;
}

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description(
      'measure real games through separate processes, against a bare floor; needs nats-server and redis-server',
    )
    .option('--rooms <count>', 'how many games play at once', wholeNumberFrom(1), 50)
    .option('--seconds <count>', 'the length of each measurement', wholeNumberFrom(1), 15)
    .option('--live-rooms <count>', 'how many games are connected when memory is read', wholeNumberFrom(1), 1000)
    .addOption(new Option('--only <measure>', 'leave out growth and memory').choices(['speed']))
    .option('--json', 'end with the figures as one object')
    .action(async (options: BenchOptions) => {
      const { runBench } = await import('./bench');
      await runTrial(__filename, (trial) => runBench(__filename, trial, options));
    });

  // The benchmark starts the floor's processes by this.
  program
    .command('bench-floor <options>', { hidden: true })
    .action(async (options: string) => (await import('./floor')).serveFloor(JSON.parse(options)));
}
