import { stripVTControlCharacters } from 'node:util';
import type { BusReport, RoomCode } from '@sietch/contracts';
import type { Command } from 'commander';
import { clientFor, fail, type OperatorOptions, parseRoomCode, withOperatorOptions } from '../operator';
import { natsObjection, option } from '../serve/options';
import { wholeNumberFrom } from '../whole-number';
import { screenOf } from './screen';

interface BusOptions extends OperatorOptions {
  nats?: string;
  room?: RoomCode;
  seconds?: number;
  json?: boolean;
}

const [HOME, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[K', '\x1b[J'];

function draw(report: BusReport, { room, json }: BusOptions): void {
  const { isTTY, rows, columns } = process.stdout;
  if (json) return console.log(JSON.stringify(report));
  const lines = screenOf(report, room).map(stripVTControlCharacters);
  if (!isTTY) return console.log(`${lines.join('\n')}\n`);
  const fitted = lines.slice(0, rows - 1).map((line) => `${line.slice(0, columns - 1)}${CLEAR_LINE}\n`);
  process.stdout.write(HOME + fitted.join('') + CLEAR_BELOW);
}

async function watch(options: BusOptions): Promise<void> {
  const { nats, room, seconds = Infinity } = options;
  let shown = 0;
  const show = (report: BusReport): void => {
    draw(report, options);
    if (++shown >= seconds) process.exit(0);
  };
  // A reader such as `head` has had enough.
  process.stdout.on('error', () => process.exit(0));
  if (nats === undefined) {
    for await (const report of clientFor(options).watch(room)) show(report);
    throw new Error('The gateway has stopped.');
  }
  const objection = natsObjection(nats);
  if (objection) throw new Error(objection);
  const { listenOnNats, watchBus } = await import('@sietch/platform');
  await watchBus(await listenOnNats(nats), room).forEach(show);
}

export function addBusCommand(program: Command): void {
  withOperatorOptions(program.command('bus'))
    .description('watch subjects, rates, sizes, latencies and errors, until Ctrl-C')
    .addOption(option('--nats <url>', 'listen on this NATS server instead of asking a gateway'))
    .option('--room <code>', 'follow one room', parseRoomCode)
    .option('--seconds <number>', 'stop after so long', wholeNumberFrom(1))
    .option('--json', 'print each report as a line of JSON')
    .action((options: BusOptions) => watch(options).catch(fail));
}
