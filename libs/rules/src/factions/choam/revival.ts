import { FORCES_PER_FACTION } from '@sietch/catalog';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { on, type Plugin } from '../../kernel/plugins';
import { declaredRevival, withdrawRevival } from '../../phases/revival/declared-revival';
import { sizeOf } from '../../table/stacks';
import { counted } from '../../table/words';
import { seated } from '../seated';

const owner = 'choam';

/** CHOAM-30 */
const power = advantage({
  id: 'choam.revival',
  owner,
  label: 'CHOAM revives forces at 1 spice each, without limit',
  rule: 'CHOAM-5',
  lasts: 'phase',
  stake: 'forces revived',
});

/** CHOAM-5 */
export const revival: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    revivalTerms: (terms, table, { faction }) =>
      faction === owner && !isCancelled(table, power)
        ? { ...terms, limit: FORCES_PER_FACTION, prices: { normal: 1, elite: 1 } }
        : terms,
  },
  triggers: [
    on('revival.declared', 'choam.revival', ({ public: table }) => {
      const { faction, forces, free, extra } = declaredRevival(table);
      const stake = sizeOf(forces);
      if (faction !== owner || extra || stake <= free || isCancelled(table, power)) return [];
      const text = `CHOAM is about to revive ${counted(stake, 'force')} on its own terms.`;
      return [attempt(power, { text, stake }, [], [withdrawRevival()])];
    }),
  ],
};
