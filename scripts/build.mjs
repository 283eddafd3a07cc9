// Installs and builds whatever is missing or stale.
import { ensureBundle, ensureWebApp } from './lib/builds.mjs';
import { ensurePackages } from './lib/packages.mjs';

await ensurePackages();
await ensureBundle();
await ensureWebApp();
