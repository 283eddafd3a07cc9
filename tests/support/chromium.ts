import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** The `executablePath` for Playwright: `CHROMIUM_PATH`, or the browser on the PATH. Throws if there is none. */
export function findChromium(): string {
  return execFileSync(process.execPath, [join(__dirname, '../../scripts/chromium.mjs')], { encoding: 'utf8' }).trim();
}
