// Prints the path of Chromium, installing it first if need be.
import { ensurePrograms, findProgram } from './lib/programs.mjs';

await ensurePrograms(['chromium']);
console.log(findProgram('chromium'));
