import { CARDS } from '@sietch/catalog';
import type { CardId, Plan } from '@sietch/contracts';
import { battleOf, kindCalled, opponentOf } from '@sietch/rules';
import { anticipating, mixedPlan, type Rival } from '../battle/anticipation';
import { kills } from '../battle/exchange';
import { answersOf } from '../battle/guess';
import { bestReply } from '../battle/planner';
import { knownCards } from '../beliefs/hands';
import type { BattlePlanner, Mind } from '../mind';

/** Whether a plan stops none of the weapons that the opponent is known to hold and may play, though its hand could. */
function isUnguarded(mind: Mind, { defense }: Plan): boolean {
  const { table, me, own } = mind;
  const battle = battleOf(table);
  const foe = opponentOf(battle, me);
  if ('weapon' in answersOf(mind, foe)) return false;
  const barred = battle.voice?.target === foe && !battle.voice.must ? kindCalled(battle.voice.cards).cards : [];
  const weapons = knownCards(mind, foe).filter((card) => kills(card, null) && CARDS[card].kind === 'weapon');
  const guards = (card: CardId | null): boolean =>
    weapons.some((weapon) => !barred.includes(weapon) && !kills(weapon, card));
  return !guards(defense) && own.hand.some((card) => CARDS[card].kind === 'defense' && guards(card));
}

/** Finds the best reply to the plans that a rival would make in the opponent's place. */
export function outguessing(rival: Rival): BattlePlanner {
  return (mind, settled) => {
    const { plan } = bestReply(mind, anticipating(rival), settled);
    if (settled || !isUnguarded(mind, plan)) return plan;
    // Its reading of the opponent is not sure enough to stake a leader whom a plainer plan would guard.
    const plain = mixedPlan(mind);
    return isUnguarded(mind, plain) ? plan : plain;
  };
}
