import { isWorthless } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import { battleOf, countOf, forcesInBattle, opponentOf } from '@sietch/rules';
import { attacksIn } from '../judgement/cards';
import type { Mind } from '../mind';
import type { Chapter } from '../playbook';
import { highest, type Wish } from '../wish';

/** HOLD-9: each card by what it would be worth in this battle, in spice. */
function copy({ table, me, own }: Mind): Wish {
  const battle = battleOf(table);
  const worth: Record<TerritoryId, number> = {
    arrakeen: Math.min(2, countOf(forcesInBattle(table, me))),
    carthag: attacksIn(own.hand, 'defense').includes('projectile') ? 4 : 0,
    'habbanya-sietch': battle.aggressor === me ? 0 : 1.5,
    'sietch-tabr': 0.3 * countOf(forcesInBattle(table, opponentOf(battle, me))),
    'tueks-sietch': 2 * Math.min(2, own.hand.filter(isWorthless).length),
  };
  return { action: highest((id) => worth[id] ?? -1) };
}

export const strongholdCards: Chapter = { prompts: { 'stronghold-cards.copy': copy } };
