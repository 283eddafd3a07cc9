import type { Plugin } from '../../kernel/plugins';
import { captives } from './captives';
import { hiddenDead } from './hidden-dead';
import { special } from './special';
import { treachery } from './treachery';

export const harkonnen: Plugin[] = [captives, hiddenDead, special, treachery];
