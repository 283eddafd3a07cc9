import { Key } from '../inspect/Key';
import type { MenuEntry } from './parts';

/** The table's menu. */
export const MENU: MenuEntry[] = [
  // One line each, the most used first.
  { name: 'How to read the table', glyph: 'eye', Body: Key },
];
