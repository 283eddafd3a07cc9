import { log } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { paid, type Payment } from '../../table/payments';
import { pay } from '../../table/spice';
import { The } from '../../table/words';
import { wonByTraitor } from './outcome';
import { cardsOf, ownSupport, PLAN } from './plans';
import { battleOf, revealedPlan, sidesOf } from './sides';

/** SKILL-22: each side's support is a transaction of its own. */
const reportSupport = step<Payment[]>('battle.reportSupport', ({ public: table }, payments) =>
  payments.map((payment) => paid(modify(table, 'supportPayments', [payment], null))),
);

/** ADV-12 */
export const paySupport = step('battle.paySupport', (game) => {
  const battle = battleOf(game.public);
  const payments = sidesOf(battle).flatMap((side): Payment[] => {
    // The cards stay committed until they are kept or discarded.
    reserve(game, side, PLAN, { cards: cardsOf(revealedPlan(battle, side)) });
    const support = ownSupport(game.public, side, revealedPlan(battle, side));
    if (support === 0 || wonByTraitor(battle, side)) return [];
    log(game, 'battle.support', 'ADV-12', `${The(side)} paid ${support} spice in support.`, {
      faction: side,
      data: { amount: support },
    });
    pay(game, side, 'bank', support);
    return [{ payer: side, recipient: 'bank', amount: support }];
  });
  return [moment('battle.supportPaid'), reportSupport(payments)];
});
