import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { refreshOnce } from './lock.mjs';
import { fail, run } from './workspace.mjs';

/** By Debian package, the names that its program goes by. */
const PROGRAMS = {
  'nats-server': ['nats-server'],
  'redis-server': ['redis-server'],
  chromium: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
};

export const SERVERS = ['nats-server', 'redis-server'];

const isRoot = () => process.getuid?.() === 0;

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(names) {
  // Debian puts nats-server in /usr/sbin, which is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

export function findProgram(name) {
  const chosen = name === 'chromium' && process.env.CHROMIUM_PATH;
  if (chosen && !isProgram(chosen)) fail(`CHROMIUM_PATH names ${chosen}, which is not a program.`);
  return chosen || onPath(PROGRAMS[name]);
}

/** Only where that takes no password: as root, or with a sudo that does not ask. */
function installWithApt(packages) {
  if (!onPath(['apt-get']) || !(isRoot() || spawnSync('sudo', ['-n', 'true']).status === 0)) return;
  console.error(`Installing ${packages.join(', ')}...`);
  const asRoot = isRoot() ? [] : ['sudo', '-n'];
  const [command, ...aptGet] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  run(command, [...aptGet, 'update']);
  run(command, [...aptGet, 'install', '-y', '--no-install-recommends', ...packages]);
}

function installCommand(packages) {
  const list = packages.join(' ');
  if (process.platform === 'darwin') return `brew install ${list.replace('redis-server', 'redis')}`;
  // A fresh machine has no package lists yet, and a container's root often has no sudo.
  const aptGet = isRoot() ? 'apt-get' : 'sudo apt-get';
  return `${aptGet} update && ${aptGet} install -y ${list}`;
}

export async function ensurePrograms(names) {
  const missing = () => names.filter((name) => !findProgram(name));
  await refreshOnce(
    'programs',
    () => missing().length > 0,
    () => installWithApt(missing()),
  );
  const left = missing();
  if (left.length > 0)
    fail(`This needs ${left.join(' and ')}, which could not be installed. Run: ${installCommand(left)}`);
}
