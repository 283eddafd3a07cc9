import { linkSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inRoot, readText } from './workspace.mjs';

/** A dead holder's id may have gone to another process, so no lock is believed for ever. */
const LONGEST_JOB_MS = 10 * 60 * 1000;

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

function isAbandoned(lock) {
  const [holder, stats] = [readText(lock), statSync(lock, { throwIfNoEntry: false })];
  if (holder === null || !stats) return false;
  return Number(holder) === process.pid || !isAlive(Number(holder)) || Date.now() - stats.mtimeMs > LONGEST_JOB_MS;
}

/** A link appears whole or not at all, so a lock is never seen without its holder's id. */
function take(lock) {
  const claim = `${lock}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, lock);
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  } finally {
    rmSync(claim);
  }
}

/** Runs `refresh` if `isStale()`, in one process at a time; those who waited find the work done. */
export async function refreshOnce(name, isStale, refresh) {
  if (!isStale()) return;
  mkdirSync(inRoot('.nx'), { recursive: true });
  const lock = inRoot('.nx', `${name}.lock`);
  for (let tries = 1; !take(lock); tries++) {
    if (tries === 50) console.error(`Waiting for the process that holds ${lock}...`);
    await sleep(100);
  }
  try {
    if (isStale()) await refresh();
  } finally {
    rmSync(lock, { force: true });
  }
}
