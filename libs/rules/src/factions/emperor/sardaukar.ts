import type { Plugin } from '../../kernel/plugins';
import { doubleValue } from '../elite-forces';

/** EMP-5, EMP-6 */
export const sardaukar: Plugin = doubleValue({
  id: 'emperor.sardaukar',
  owner: 'emperor',
  rule: 'EMP-5',
  matchedBy: 'fremen',
});
