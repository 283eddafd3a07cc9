// Jest, with all that the tests need. The arguments are Jest's own.
import './build.mjs';
import { ensurePrograms, SERVERS } from './lib/programs.mjs';
import { inRoot } from './lib/workspace.mjs';

await ensurePrograms([...SERVERS, 'chromium']);

process.env.NODE_ENV = 'test';
const { run } = await import('jest');
await run(process.argv.slice(2), inRoot());
