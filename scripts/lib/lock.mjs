import { linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inRoot, readText } from './workspace.mjs';

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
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
    const holder = readText(lock);
    if (holder !== null && !isAlive(Number(holder))) rmSync(lock, { force: true });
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
  while (!take(lock)) await sleep(100);
  try {
    if (isStale()) await refresh();
  } finally {
    rmSync(lock, { force: true });
  }
}
