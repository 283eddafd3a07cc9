import type { Plugin } from '../../kernel/plugins';
import { seated } from '../seated';
import { layOutTerror, owner } from './terror/tokens';

export const moritani: Plugin[] = [{ inPlay: seated(owner), layOut: layOutTerror }];
