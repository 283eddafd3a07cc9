import chapters from 'virtual:rule-book';
import { type Chapter, entriesOf, type Entry } from './book';

export const CHAPTERS = chapters as Chapter[];
export const ENTRIES: Entry[] = entriesOf(CHAPTERS);
export const RULES = new Map<string | undefined, Entry>(
  ENTRIES.filter(({ block }) => block.id).map((entry) => [entry.block.id, entry]),
);
