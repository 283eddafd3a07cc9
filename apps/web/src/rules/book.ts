export type Span = string | { strong: string };

/** A rule, which has an id, a paragraph, or a table whose first row is its head. */
export interface Block {
  id?: string;
  text?: Span[];
  rows?: Span[][][];
}

export interface Section {
  title: string;
  blocks: Block[];
}

export interface Chapter {
  title: string;
  sections: Section[];
}

export interface Entry {
  chapter: Chapter;
  section: Section;
  block: Block;
  /** All its words, in lower case. */
  words: string;
}

/** Its one group makes `split` keep the ids. */
export const RULE_ID = /\b([A-Z]+-\d+)\b/;

const plain = (spans: Span[]): string => spans.map((span) => (typeof span === 'string' ? span : span.strong)).join('');

export function entriesOf(chapters: Chapter[]): Entry[] {
  return chapters.flatMap((chapter) =>
    chapter.sections.flatMap((section) =>
      section.blocks.map((block) => {
        const cells = [block.text ?? [], ...(block.rows ?? []).flat()];
        return { chapter, section, block, words: cells.map(plain).join(' ').toLowerCase() };
      }),
    ),
  );
}

export function termsOf(query: string): string[] {
  return query.toLowerCase().split(/\s+/).filter(Boolean);
}

/** The entries with every term: a rule by its id first, then one that defines the phrase, then in the book's order. */
export function search(entries: Entry[], query: string): Entry[] {
  const terms = termsOf(query);
  const phrase = terms.join(' ');
  const rank = ({ block: { id, text = [] }, section, words }: Entry): number =>
    [
      id?.toLowerCase() === terms.join('-'),
      text.some((span) => typeof span !== 'string' && span.strong.toLowerCase().startsWith(phrase)),
      section.title.toLowerCase().includes(phrase),
      words.includes(phrase),
      true,
    ].indexOf(true);
  return entries
    .filter(({ block, section, words }) => {
      const all = `${block.id ?? ''} ${section.title} ${words}`.toLowerCase();
      return terms.every((term) => all.includes(term));
    })
    .toSorted((a, b) => rank(a) - rank(b));
}

/** The other rules that name this one. */
export function citing(entries: Entry[], id: string): string[] {
  const named = new RegExp(`\\b${id}\\b`, 'i');
  return entries.flatMap(({ block, words }) => (block.id && block.id !== id && named.test(words) ? [block.id] : []));
}
