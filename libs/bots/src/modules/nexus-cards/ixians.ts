import { forcesInBattle, merged } from '@sietch/rules';
import { hasUseForWorthless } from '../../judgement/cards';
import { isAdvanced, threshold, type Mind } from '../../mind';
import type { Chapter } from '../../playbook';
import type { Wish } from '../../wish';

/** NXCARD-37 */
function drillSuboids(mind: Mind): Wish | null {
  const suboids = merged(forcesInBattle(mind.table, mind.me)).normal;
  return mind.asked === 'battle.plan' && suboids >= threshold(mind, 3) ? { action: 'play' } : null;
}

export const ixiansCard: Chapter = {
  actions: { 'nexus-card.ixians.cunning': drillSuboids },
  orders: [
    (mind) => ({
      // Where they have Technology, the card waits for that.
      'nexus-card.ixians.rowSight': !isAdvanced(mind) && { do: 'play' },
      'nexus-card.ixians.technology': { do: 'play' },
      'nexus-card.ixians.purchase': !hasUseForWorthless(mind) && mind.me !== 'choam' && { do: 'play' },
    }),
  ],
};
