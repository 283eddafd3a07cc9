import { log } from '../../kernel/log';
import { reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { makePayment } from '../../table/payments';
import { The } from '../../table/words';
import { wonByTraitor } from './outcome';
import { cardsOf, ownSupport, PLAN } from './plans';
import { battleOf, revealedPlan, sidesOf } from './sides';

/** ADV-12 */
export const paySupport = step('battle.paySupport', (game) => {
  const battle = battleOf(game.public);
  return sidesOf(battle).map((side) => {
    // The cards stay committed until they are kept or discarded.
    reserve(game, side, PLAN, { cards: cardsOf(revealedPlan(battle, side)) });
    const support = ownSupport(game.public, side, revealedPlan(battle, side));
    if (support === 0 || wonByTraitor(battle, side)) return null;
    log(game, 'battle.support', 'ADV-12', `${The(side)} paid ${support} spice in support.`, {
      faction: side,
      data: { amount: support },
    });
    return makePayment(game, side, 'bank', support);
  });
});
