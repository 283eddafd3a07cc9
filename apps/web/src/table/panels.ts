import { Log } from './Log';
import type { Panel } from './parts';

/** The side panels. On a phone the first two have tabs of their own, and the others share one. */
export const PANELS: Panel[] = [
  // One line each: the log, then talk, then the rest.
  { name: 'Log', glyph: 'log', Body: Log },
];
