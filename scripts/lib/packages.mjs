import { refreshOnce } from './lock.mjs';
import { fail, inRoot, readText, run } from './workspace.mjs';

const packagesIn = (path) => JSON.parse(readText(inRoot(path)) ?? '{}').packages ?? {};

/** Compares the lock file with npm's own record of what it has installed. */
function isStale() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional, devOptional }]) =>
      path.includes('node_modules/') &&
      (installed[path] ? installed[path].version !== version : !optional && !devOptional),
  );
}

export function ensurePackages() {
  return refreshOnce('packages', isStale, () => {
    console.error('Installing packages...');
    // Unlike `npm ci`, this leaves in place the packages that a running process may be using.
    const args = ['install', '--no-save', '--include=dev', '--ignore-scripts', '--loglevel=error'];
    if (!run('npm', args)) fail('npm could not install the packages.');
  });
}
