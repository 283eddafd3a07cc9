import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexer } from 'marked';

const MODULE = 'virtual:rule-book';
const FOLDER = join(import.meta.dirname, '../../docs/rules');
const RULE_ID = /^[A-Z]+-\d+$/;

function spansOf(tokens) {
  return tokens.flatMap(({ type, text, tokens: inner }) => {
    if (type === 'strong' || type === 'em') return [{ strong: text }];
    return inner ? spansOf(inner) : [text ?? ' '];
  });
}

function blocksOf(token) {
  switch (token.type) {
    case 'space':
      return [];
    case 'text':
    case 'paragraph':
      return [{ text: spansOf(token.tokens) }];
    case 'table':
      return [{ rows: [token.header, ...token.rows].map((row) => row.map((cell) => spansOf(cell.tokens))) }];
    case 'list':
      return token.items.flatMap((item) => {
        const [first, ...rest] = item.tokens.flatMap(blocksOf);
        const [lead, ...text] = first.text;
        return [RULE_ID.test(lead.strong ?? '') ? { id: lead.strong, text } : first, ...rest];
      });
    default:
      throw new Error(`The rule book cannot show a ${token.type}: ${token.raw.slice(0, 60)}`);
  }
}

function chapterOf(markdown) {
  const sections = [];
  for (const token of lexer(markdown)) {
    if (token.type === 'heading') sections.push({ title: token.text, blocks: [] });
    else sections.at(-1).blocks.push(...blocksOf(token));
  }
  return { title: sections[0].title, sections: sections.filter(({ blocks }) => blocks.length > 0) };
}

/** Gives the app the files of docs/rules as data, in the order of their index. `src/rules/book.ts` has the shape. */
export function ruleBook() {
  return {
    name: 'rule-book',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const read = (name) => {
        this.addWatchFile(join(FOLDER, name));
        return readFileSync(join(FOLDER, name), 'utf8');
      };
      const names = [...read('README.md').matchAll(/^\| *\[.*?\]\(([\w-]+\.md)\)/gm)].map(([, name]) => name);
      return `export default ${JSON.stringify(names.map((name) => chapterOf(read(name))))};`;
    },
  };
}
