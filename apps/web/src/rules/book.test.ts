import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULE_ID } from './book';

const ROOT = join(__dirname, '../../../..');

function textsIn(folder: string, wanted: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => wanted.test(name) && !name.includes('.test.'))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));
}

const found = (texts: string[], pattern: RegExp) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map(([, id]) => id));

it.each(['apps/web/src', 'libs/catalog/src', 'libs/rules/src'])(
  'every rule that %s links to is in the book',
  (folder) => {
    const rules = new Set(found(textsIn('docs/rules', /\.md$/), /^- \*\*([A-Z]+-\d+)\*\*/gm));
    const named = found(textsIn(folder, /\.tsx?$/), new RegExp(`'${RULE_ID.source}'`, 'g'));
    expect(named).not.toEqual([]);
    expect(named.filter((id) => !rules.has(id))).toEqual([]);
  },
);
