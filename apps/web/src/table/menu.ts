import { Download } from '../afterwards/Download';
import { Key } from '../inspect/Key';
import { Pace } from '../pace/Pace';
import { DEVICES_ENTRY, SEATS_ENTRY } from '../seats/entries';
import { RulesEntry } from '../rules/Rules';
import { Bribes } from '../talk/Bribes';
import { Undo } from '../undo/Undo';
import type { MenuEntry } from './parts';

/** The table's menu. */
export const MENU: MenuEntry[] = [
  // One line each, the most used first.
  { name: 'Bribes', glyph: 'spice', Body: Bribes, offered: ({ snapshot }) => snapshot.room.rules.bribes },
  { name: 'Undo', glyph: 'undo', Body: Undo, offered: ({ game }) => !!game.private && !game.public.result },
  { name: 'Pace and alerts', glyph: 'clock', Body: Pace, offered: ({ game }) => !game.public.result },
  SEATS_ENTRY,
  DEVICES_ENTRY,
  { name: 'Rule book', glyph: 'book', Body: RulesEntry },
  { name: 'How to read the table', glyph: 'eye', Body: Key },
  { name: 'Download this game', glyph: 'download', Body: Download },
];
