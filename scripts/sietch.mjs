// The `sietch` command in a checkout: makes ready what the subcommand needs, then becomes it.
import { createRequire } from 'node:module';
import { BUNDLE, ensureBundle, ensureWebApp } from './lib/builds.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensurePrograms, SERVERS } from './lib/programs.mjs';

const [subcommand] = process.argv.slice(2);
const shell = process.ppid;

await ensurePackages();
await ensureBundle();
if (subcommand === 'serve' || subcommand === 'cluster') await ensureWebApp();
if (['cluster', 'bench', 'chaos'].includes(subcommand)) await ensurePrograms(SERVERS);

// npm passes a signal to its shell, and some shells then die alone. A server must not be left running behind them.
if (process.env.npm_lifecycle_event) {
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

// In this process, so that signals and the exit code need no passing on.
createRequire(import.meta.url)(BUNDLE);
