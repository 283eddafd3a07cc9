import { stopSignal } from '../stop-signal';
import type { BenchOptions } from './command';
import { Rig } from './rig';
import { Stock } from './stock';
import { type Bench, measureGrowth, measureMemory, measureSpeed } from './trials';

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(value < 100 ? 2 : 0)) : value;

function shown<Figures extends object>(title: string, figures: Figures): Figures {
  console.log(title);
  for (const [name, value] of Object.entries(figures))
    console.log(`  ${name.padEnd(24)}${JSON.stringify(value, rounded)}`);
  return figures;
}

async function runTrials(bench: Bench, { only, liveRooms }: BenchOptions): Promise<object> {
  const speed = shown('Speed', await measureSpeed(bench));
  if (only === 'speed') return speed;
  // Before the memory trial, whose rooms would count among the stored ones.
  const growth = shown('Growth', await measureGrowth(bench));
  return { ...speed, ...growth, ...shown('Memory', await measureMemory(bench, liveRooms, speed.pacedPerSecond)) };
}

/** Whatever goes wrong, the servers are stopped. */
export async function runBench(bundle: string, options: BenchOptions): Promise<never> {
  const rig = new Rig(bundle);
  const failed = new Promise<never>((_resolve, reject) => {
    process.on('uncaughtException', reject);
    void stopSignal().then(() => reject(new Error('The benchmark was stopped.')));
  });
  const measure = async (): Promise<void> => {
    await rig.start();
    const stock = await Stock.open(rig.redis);
    const figures = await runTrials({ rig, stock, rooms: options.rooms, seconds: options.seconds }, options);
    await stock.close();
    if (options.json) console.log(JSON.stringify(figures, rounded));
  };
  await Promise.race([measure(), failed]).catch((error: Error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
  await rig.stop();
  process.exit();
}
