import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { on, type Plugin } from '../../kernel/plugins';
import { battleOf, forcesInBattle, opponentOf, sideDialing } from '../../phases/battle/sides';
import { countOf } from '../../table/stacks';
import { doubleValue } from '../elite-forces';
import { seatedInAdvanced } from '../seated';

const owner = 'fremen';

/** FRE-13 */
export const fedaykin: Plugin = doubleValue({ id: 'fremen.fedaykin', owner, rule: 'FRE-13' });

const power = advantage({
  id: 'fremen.freeSupport',
  owner,
  label: 'The Fremen fight at full strength without spice',
  rule: 'FRE-14',
  lasts: 'battle',
  aimed: true,
  stake: 'Fremen forces in the battle',
});

/** FRE-14 */
export const freeSupport: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    worth: (worth, table, { faction }) =>
      faction === owner && !isCancelled(table, power)
        ? { alone: worth.supported ?? worth.alone, supported: null }
        : worth,
  },
  triggers: [
    on('battle.begun', 'fremen.freeSupport', ({ public: table }) => {
      const battle = battleOf(table);
      const side = sideDialing(battle, owner);
      if (!side) return [];
      const text = 'The Fremen will fight this battle at full strength without spice.';
      return [
        attempt(power, { text, aimedAt: [opponentOf(battle, side)], stake: countOf(forcesInBattle(table, owner)) }),
      ];
    }),
  ],
};
