import { battleOf, judge, opponentOf, type Table } from '@sietch/rules';
import type { Mind } from '../mind';
import type { Chapter } from '../playbook';
import type { Wish } from '../wish';

/** IXCARD-5: both plans are known by now, so it compares the two ways that the battle can end. */
function choose({ table, me }: Mind): Wish {
  const foe = opponentOf(battleOf(table), me);
  const worth = (ending: Table): number => {
    const { winner, fallen } = judge(ending);
    return (winner === me ? 10 : 0) + (fallen.includes(foe) ? 1 : 0) - (fallen.includes(me) ? 2 : 0);
  };
  const unused = { ...table, effects: [...table.effects, { id: 'poison-tooth.unused', subject: me, until: 'battle' }] };
  return { action: worth(table) > worth(unused) ? 'use' : 'skip' };
}

export const poisonTooth: Chapter = { prompts: { 'poison-tooth.use': choose } };
