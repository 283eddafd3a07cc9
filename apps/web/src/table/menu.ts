import { Key } from '../inspect/Key';
import { Bribes } from '../talk/Bribes';
import type { MenuEntry } from './parts';

/** The table's menu. */
export const MENU: MenuEntry[] = [
  // One line each, the most used first.
  { name: 'Bribes', glyph: 'spice', Body: Bribes, offered: ({ snapshot }) => snapshot.room.rules.bribes },
  { name: 'How to read the table', glyph: 'eye', Body: Key },
];
