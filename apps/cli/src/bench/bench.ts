import type { Trial } from '../trial';
import type { BenchOptions } from './command';
import { Rig } from './rig';
import { Stock } from './stock';
import { type Bench, measureGrowth, measureMemory, measureSpeed } from './measures';

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(value < 100 ? 2 : 0)) : value;

function shown<Figures extends object>(title: string, figures: Figures): Figures {
  console.log(title);
  for (const [name, value] of Object.entries(figures))
    console.log(`  ${name.padEnd(24)}${JSON.stringify(value, rounded)}`);
  return figures;
}

async function measure(bench: Bench, { only, liveRooms }: BenchOptions): Promise<object> {
  const speed = shown('Speed', await measureSpeed(bench));
  if (only === 'speed') return speed;
  // Before memory is measured, as those rooms would count among the stored ones.
  const growth = shown('Growth', await measureGrowth(bench));
  return { ...speed, ...growth, ...shown('Memory', await measureMemory(bench, liveRooms, speed.pacedPerSecond)) };
}

export async function runBench(bundle: string, trial: Trial, options: BenchOptions): Promise<void> {
  const rig = new Rig(bundle, trial);
  await rig.start();
  const stock = await Stock.open(trial.servers.redisUrl());
  const figures = await measure({ rig, stock, rooms: options.rooms, seconds: options.seconds }, options);
  await stock.close();
  if (options.json) console.log(JSON.stringify(figures, rounded));
}
