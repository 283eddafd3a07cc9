import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Everything in scripts/ must run before any package is installed, so it imports only Node's own modules.

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const inRoot = (...parts) => join(ROOT, ...parts);

/** Null if there is no such file. */
export function readText(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

/** True if the command succeeded. Its output goes to stderr, which keeps stdout for the command that the user ran. */
export function run(command, args, env = {}) {
  const shell = process.platform === 'win32' && command === 'npm';
  return (
    spawnSync(command, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2], shell }).status ===
    0
  );
}

export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
