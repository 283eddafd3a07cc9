import type { FactionId, PlanElement } from '@sietch/contracts';
import { availableLeaders, battleOf, leadersKnownTo, opponentOf, standing } from '@sietch/rules';
import { hasSpecialKarama } from '../cards/karama';
import { attacksIn } from '../judgement/cards';
import { argumentOf, isFriend, threshold, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { firstOf, highest, type Wish } from '../wish';

/** ATR-5: the element that most changes what the asking side will play. */
export function elementToAsk(mind: Mind, target: FactionId): PlanElement {
  const { table, own, me } = mind;
  const battle = battleOf(table);
  if (standing(table, target).handSize === 0 || battle.leaderless.includes(target)) return 'dial';
  // An ally's hand is unknown, and knowing the weapon at least keeps its best leader out of danger.
  if (opponentOf(battle, target) !== me) return 'weapon';
  const [weapons, defenses] = [attacksIn(own.hand, 'weapon'), attacksIn(own.hand, 'defense')];
  if (defenses.length < 2 && (weapons.length > 1 || weapons.includes('lasgun'))) return 'defense';
  if (defenses.length > 0) return 'weapon';
  const leaders = availableLeaders(leadersKnownTo(table, own), target, battle.territory);
  if (leaders.some((id) => own.traitors.includes(id))) return 'leader';
  return weapons.length > 0 ? 'defense' : 'dial';
}

/** NOFIELD-10 can keep the dial from being asked, and a second question must differ (NXCARD-12). */
export const askPrescience = (mind: Mind): Wish => ({
  action: firstOf(elementToAsk(mind, argumentOf<FactionId>(mind, 'target')), 'weapon', 'dial', 'defense'),
});

export const atreides: Chapter = {
  prompts: {
    'atreides.prescience': askPrescience,
    'atreides.prescienceAnswer': (mind) => ({
      answer: mind.planBattle(mind)[argumentOf<PlanElement>(mind, 'element')],
    }),
    'atreides.special': (mind) => ({ side: highest<FactionId>((side) => (isFriend(mind, side) ? 0 : 1)) }),
  },
  // ATR-13
  orders: [
    (mind) =>
      mind.me === 'atreides' &&
      hasSpecialKarama(mind) && { 'atreides.special': { do: 'play', atLeast: threshold(mind, 4) } },
  ],
};
