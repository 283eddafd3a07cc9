import type { Mode } from '@sietch/contracts';
import { faultsOf } from './judge';
import { BadFile, readCases } from './read';

/** Prints each failure and the count. Every file is read first, so a `BadFile` comes before any result. */
export function runCases(files: string[], mode?: Mode): boolean {
  const cases = files.flatMap(readCases).filter((entry) => entry.mode === (mode ?? entry.mode));
  if (cases.length === 0) throw new BadFile(`None of the cases is in ${mode} mode.`);
  let failed = 0;
  for (const entry of cases) {
    const faults = faultsOf(entry);
    if (faults.length === 0) continue;
    failed++;
    console.log([`FAILED ${entry.id} (${entry.mode})`, ...faults].join('\n  '));
  }
  console.log(`${cases.length - failed} passed, ${failed} failed`);
  return failed === 0;
}
