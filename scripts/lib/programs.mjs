import { existsSync } from 'node:fs';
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

function onPath(names) {
  // Debian puts nats-server in /usr/sbin, which is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findProgram(name) {
  return (name === 'chromium' && process.env.CHROMIUM_PATH) || onPath(PROGRAMS[name]);
}

/** Only where that takes no password: as root, or with a sudo that does not ask. */
function installWithApt(packages) {
  const root = process.getuid?.() === 0;
  if (!onPath(['apt-get']) || !(root || (onPath(['sudo']) && run('sudo', ['-n', 'true'])))) return;
  console.error(`Installing ${packages.join(', ')}...`);
  const aptGet = (...args) => {
    const [command, ...rest] = [
      ...(root ? [] : ['sudo', '-n']),
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
    ];
    return run(command, [...rest, ...args]);
  };
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', ...packages);
}

export async function ensurePrograms(names) {
  const missing = () => names.filter((name) => !findProgram(name));
  await refreshOnce(
    'programs',
    () => missing().length > 0,
    () => installWithApt(missing()),
  );
  if (missing().length === 0) return;
  const list = missing().join(' ');
  const command =
    process.platform === 'darwin'
      ? `brew install ${list.replace('redis-server', 'redis')}`
      : `sudo apt-get install -y ${list}`;
  fail(`This needs ${missing().join(' and ')}, which could not be installed. Run: ${command}`);
}
