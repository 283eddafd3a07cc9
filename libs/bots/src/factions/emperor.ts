import { freeSpice } from '@sietch/rules';
import { specialCard } from '../judgement/cards';
import { isAdvanced, threshold, type Mind } from '../mind';
import { ownNeeds } from '../phases/alliances';
import { revivalByCard, revive } from '../phases/revival';
import type { Chapter } from '../playbook';
import type { Wish } from '../wish';

/** What he keeps, besides his own needs, as his ally's allowance and for the next auction. */
const TREASURY = 6;

/** EMP-3: an allowance cannot pay for revivals or battle support, and a gift can. */
function give(mind: Mind): Wish | null {
  const isTimely = mind.asked === (isAdvanced(mind) ? 'move.group' : 'emperor.allyRevivals');
  const amount = freeSpice(mind.own) - ownNeeds(mind) - TREASURY;
  return isTimely && amount >= 3 ? { amount } : null;
}

export const emperor: Chapter = {
  prompts: {
    'emperor.allyRevivals': (mind) => ({ count: Math.floor((freeSpice(mind.own) - ownNeeds(mind)) / 2) }),
    // EMP-7 is a line of the usual menu.
    'revival.revive': (mind, form) =>
      (mind.me === 'emperor' &&
        revivalByCard(
          mind,
          form,
          specialCard(mind) === 'truthtrance' ? 'special-truthtrance' : 'special',
          threshold(mind, 3),
        )) ||
      revive(mind, form),
  },
  actions: { 'emperor.gift': give },
};
