import { Presets, SingleBar } from 'cli-progress';
import { replayCommand, type SimulateOptions } from './options';
import { playGame, type Failure, type Rig } from './play-game';
import { addGame, emptyTally, summaryOf } from './tally';

/** One defect tends to fail many games in the same way. */
const MOST_EXPLAINED = 10;

function explain(options: SimulateOptions, seed: number, { cause, at, error }: Failure): string {
  const crash = cause === 'error' ? error : error.cause;
  // The stack is for the replay of a single game, where it does not bury the other failures.
  const stack = options.games === 1 && crash instanceof Error ? (crash.stack?.split('\n').slice(1) ?? []) : [];
  return [
    `Seed ${seed}: ${cause} at ${at}`,
    `  ${error.message}`,
    ...stack,
    `  Replay: ${replayCommand(options, seed)}`,
  ].join('\n');
}

/** Plays the games and prints the outcome. Returns whether all of them finished without a fault. */
export function simulate(options: SimulateOptions, rig?: Rig): boolean {
  // It draws on stderr, and only if that is a terminal.
  const format = '{bar} {value}/{total} games, {failed} failed, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const tally = emptyTally();
  const started = process.cpuUsage();

  bar.start(options.games, 0, { failed: 0 });
  for (let seed = options.seed; tally.games < options.games; seed++) {
    const played = playGame(options, seed, rig);
    addGame(tally, played);
    // At once, since a run may have an hour to go.
    if (played.failure && tally.failedSeeds.length <= MOST_EXPLAINED) {
      bar.stop();
      console.log(explain(options, seed, played.failure));
      bar.start(options.games, tally.games, { failed: tally.failedSeeds.length });
    }
    bar.update(tally.games, { failed: tally.failedSeeds.length });
  }
  bar.stop();
  const { user, system } = process.cpuUsage(started);
  tally.cpuSeconds = (user + system) / 1e6;

  const rest = tally.failedSeeds.slice(MOST_EXPLAINED);
  if (rest.length > 0) console.log(`More seeds that fail: ${rest.join(', ')}`);
  console.log(summaryOf(tally, options.check));
  if (options.json) console.log(JSON.stringify(tally));
  return tally.failedSeeds.length === 0;
}
