import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { refreshOnce } from './lock.mjs';
import { fail, inRoot, readText, run } from './workspace.mjs';

export const BUNDLE = inRoot('apps/cli/dist/sietch.cjs');

// lmdb is native. The rest are parts of Nest that it loads only on request, and that Sietch never asks for.
const EXTERNAL = `lmdb @nestjs/websockets @nestjs/platform-express @fastify/view @grpc/* class-validator
  class-transformer kafkajs mqtt amqplib amqp-connection-manager`.split(/\s+/);

const NOT_SOURCE = /^(node_modules|dist)$|\.test\.tsx?$/;

function filesIn(path) {
  // A file may go while its folder is being read.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [{ path, stats }] : [];
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : filesIn(join(path, name))));
}

function fingerprint(sources) {
  const files = [...sources, 'package-lock.json', 'tsconfig.json', 'scripts/lib'].flatMap((path) =>
    filesIn(inRoot(path)),
  );
  const facts = files.map(({ path, stats }) => [path, stats.size, stats.mtimeMs]);
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

/** Each file arrives by a rename, and the entry last, so a server or a command that is running never sees half a build. */
function moveIn(staging, dist, entry) {
  const built = filesIn(staging).map(({ path }) => relative(staging, path));
  const old = filesIn(dist).map(({ path }) => relative(dist, path));
  for (const file of [...built.filter((name) => name !== entry), entry]) {
    mkdirSync(dirname(join(dist, file)), { recursive: true });
    renameSync(join(staging, file), join(dist, file));
  }
  for (const file of old) if (!built.includes(file)) rmSync(join(dist, file), { force: true });
}

function ensureBuilt({ app, what, sources, entry, build }) {
  const dist = inRoot('apps', app, 'dist');
  const stamp = join(dist, '.sources');
  const isStale = () => !existsSync(join(dist, entry)) || readText(stamp) !== fingerprint(sources);
  return refreshOnce(app, isStale, async () => {
    console.error(`Building ${what}...`);
    // Taken first, so that a file which is saved during the build makes it stale.
    const built = fingerprint(sources);
    const staging = inRoot('.nx', `${app}-build`);
    rmSync(staging, { recursive: true, force: true });
    await build(staging).catch((error) => fail(`Could not build ${what}. ${error.message}`));
    moveIn(staging, dist, entry);
    writeFileSync(stamp, built);
  });
}

export function ensureBundle() {
  return ensureBuilt({
    app: 'cli',
    what: 'the server',
    sources: ['libs', 'services', 'apps/cli'],
    entry: 'sietch.cjs',
    async build(folder) {
      const { build, stop } = await import('esbuild');
      await build({
        absWorkingDir: inRoot(),
        entryPoints: ['apps/cli/src/main.ts'],
        outfile: join(folder, 'sietch.cjs'),
        bundle: true,
        banner: { js: '#!/usr/bin/env node' },
        platform: 'node',
        target: 'node20',
        external: EXTERNAL,
        // Each process keeps the text in memory. Names stay, for the sake of stack traces.
        minifyWhitespace: true,
        lineLimit: 200,
        logLevel: 'silent',
      });
      // Its process would otherwise hold 200 MB for as long as the server runs.
      await stop();
    },
  });
}

export function ensureWebApp() {
  return ensureBuilt({
    app: 'web',
    what: 'the web app',
    sources: ['apps/web', 'libs/contracts', 'libs/catalog', 'docs/rules'],
    entry: 'index.html',
    async build(outDir) {
      // In a process of its own, since Vite's memory and NODE_ENV would otherwise stay with the server.
      const args = [inRoot('node_modules/vite/bin/vite.js'), 'build', 'apps/web', '--outDir', outDir, '--emptyOutDir'];
      if (!run(process.execPath, [...args, '--logLevel', 'warn'], { NODE_ENV: 'production' })) {
        throw new Error('Vite has said why above.');
      }
    },
  });
}
