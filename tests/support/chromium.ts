import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const DISABLED_FEATURES = [
  // The address bar's hidden pages cost each new profile more than a table does.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // This list replaces Playwright's own, which keeps pages predictable and the browser off the network.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding', 'HttpsUpgrades'],
  ...[
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
  ],
];

/** Starts `CHROMIUM_PATH`, or the browser on the PATH. Throws if there is none. */
export function launchChromium(): Promise<Browser> {
  const finder = join(__dirname, '../../scripts/chromium.mjs');
  const executablePath = execFileSync(process.execPath, [finder], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: [`--disable-features=${DISABLED_FEATURES.join()}`] });
}
