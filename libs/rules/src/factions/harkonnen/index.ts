import type { Plugin } from '../../kernel/plugins';
import { captives } from './captives';
import { special } from './special';
import { treachery } from './treachery';

export const harkonnen: Plugin[] = [captives, special, treachery];
