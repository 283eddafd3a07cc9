import { spawnSync } from 'node:child_process';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/product';

const PROGRAMS = pathToFileURL(join(__dirname, '../../scripts/lib/programs.mjs'));
const [ROOT, USER] = [0, 1000];
const INSTALLED = [
  'Installing redis-server, chromium...',
  'noninteractive apt-get -qq update',
  'noninteractive apt-get -qq install -y --no-install-recommends redis-server chromium',
];
const ADVICE = 'error: This needs redis-server and chromium, which could not be installed. Run: ';

/** The whole PATH of the script under test, so that it can reach no real apt-get or sudo. */
let bin: string;
beforeEach(() => {
  bin = scratchFolder();
  symlinkSync('/usr/bin/env', join(bin, 'env'));
});
afterEach(() => rmSync(bin, { recursive: true }));

const mock = (name: string, script = '') => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

const mockAptGet = () =>
  mock(
    'apt-get',
    `echo "$DEBIAN_FRONTEND apt-get $*"
     [ "$2" = install ] && shift 4 && for name; do /bin/ln -sf /bin/sh "$PATH/$name"; done`,
  );

function ensure(uid: number, env = {}) {
  const script = `
    import { ensurePrograms } from '${PROGRAMS}';
    Object.defineProperties(process, { getuid: { value: () => ${uid} }, platform: { value: 'linux' } });
    await ensurePrograms(['redis-server', 'chromium']);`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    env: { PATH: bin, ...env },
    encoding: 'utf8',
  });
  expect(stdout).toBe('');
  return { status, lines: stderr.split('\n').filter(Boolean) };
}

describe('missing programs', () => {
  it('are installed by root, and only once', () => {
    mockAptGet();
    expect(ensure(ROOT)).toEqual({ status: 0, lines: INSTALLED });
    expect(ensure(ROOT)).toEqual({ status: 0, lines: [] });
  });

  it('are installed through a sudo that asks for no password', () => {
    mockAptGet();
    mock('true');
    mock('sudo', '[ "$1" = -n ] && shift && exec "$@"');
    expect(ensure(USER)).toEqual({ status: 0, lines: INSTALLED });
  });

  it('get one line with the command, where sudo wants a password', () => {
    mockAptGet();
    mock('sudo', 'echo "sudo: a password is required" >&2; exit 1');
    expect(ensure(USER)).toEqual({
      status: 1,
      lines: [`${ADVICE}sudo apt-get update && sudo apt-get install -y redis-server chromium`],
    });
  });

  it('get a command without sudo, where apt-get fails for root', () => {
    mock('apt-get', 'exit 100');
    const { status, lines } = ensure(ROOT);
    expect([status, lines.at(-1)]).toEqual([1, `${ADVICE}apt-get update && apt-get install -y redis-server chromium`]);
  });

  it('are not taken for a file of that name that cannot be run', () => {
    mockAptGet();
    writeFileSync(join(bin, 'chromium'), '');
    expect(ensure(ROOT)).toEqual({ status: 0, lines: INSTALLED });
  });

  it('are not installed in place of a CHROMIUM_PATH that is wrong', () => {
    mockAptGet();
    expect(ensure(ROOT, { CHROMIUM_PATH: bin })).toEqual({
      status: 1,
      lines: [`error: CHROMIUM_PATH names ${bin}, which is not a program.`],
    });
  });
});
