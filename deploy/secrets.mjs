// Writes a random value for each secret that compose.yaml needs, into `.env` beside it or into the file given.
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const path = process.argv[2] ?? beside('.env');
const needed = readFileSync(beside('compose.yaml'), 'utf8').matchAll(/\$\{(\w+):\?/g);
const names = new Set([...needed].map(([, name]) => name));
// NATS would read a password that begins with a digit as a number.
const lines = [...names].map((name) => `${name}=s${randomBytes(24).toString('hex')}\n`);

try {
  writeFileSync(path, lines.join(''), { flag: 'wx', mode: 0o600 });
  console.log(`Wrote ${names.size} secrets to ${path}.`);
} catch (error) {
  console.error(`error: ${error.code === 'EEXIST' ? `${path} exists already, and is left as it is.` : error.message}`);
  process.exit(1);
}
