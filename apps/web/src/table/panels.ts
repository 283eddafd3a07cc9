import { CardTracker, hasTracker } from '../inspect/CardTracker';
import { ChatPanel } from '../talk/ChatPanel';
import { Notes } from '../talk/Notes';
import { Log } from './Log';
import type { Panel } from './parts';

/** The side panels. On a phone the first two have tabs of their own, and the others share one. */
export const PANELS: Panel[] = [
  // One line each: the log, then talk, then the rest.
  { name: 'Log', glyph: 'log', Body: Log },
  { name: 'Chat', glyph: 'chat', Body: ChatPanel },
  { name: 'Notes', glyph: 'notes', Body: Notes, offered: ({ snapshot }) => snapshot.you !== null },
  { name: 'Tracker', glyph: 'eye', Body: CardTracker, offered: hasTracker },
];
