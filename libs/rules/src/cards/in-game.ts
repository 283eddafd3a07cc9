import { seated } from '../factions/seated';
import type { Plugin } from '../kernel/plugins';

/** The cards of the cache are in the game only when Richese is. */
export const withRichese: Plugin['inPlay'] = seated('richese');
