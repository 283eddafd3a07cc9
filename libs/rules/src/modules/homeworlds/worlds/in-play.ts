import { HOMEWORLDS } from '@sietch/catalog';
import type { HomeworldId } from '@sietch/contracts';
import { seated } from '../../../factions/seated';
import type { Plugin } from '../../../kernel/plugins';
import { switchedOn } from '../../switched-on';

/** HOME-1 */
export function withWorld(id: HomeworldId): Plugin['inPlay'] {
  return (table) => switchedOn('homeworlds')(table) && seated(HOMEWORLDS[id].native)(table);
}
