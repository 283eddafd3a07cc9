import type { FactionId } from '@sietch/contracts';
import { allyOf, behindShield, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { releaseAll, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { paid, type Payment } from '../../table/payments';
import { pay } from '../../table/spice';
import { the, The } from '../../table/words';
import { AID } from './aid';
import { wonByTraitor } from './outcome';
import { cardsOf, PLAN, supportShares } from './plans';
import { battleOf, revealedPlan, sidesOf } from './sides';

/** SKILL-22: each share of the support is a transaction of its own. */
const reportSupport = step<Payment[]>('battle.reportSupport', ({ public: table }, payments) =>
  payments.map((payment) => paid(modify(table, 'supportPayments', [payment], null))),
);

function hand(game: Game, payer: FactionId, side: FactionId, amount: number): Payment[] {
  if (amount === 0) return [];
  const [rule, whose] = payer === side ? ['ADV-12', ''] : ['CHOAM-20', ` of ${the(side)}`];
  log(game, 'battle.support', rule, `${The(payer)} paid ${amount} spice in support${whose}.`, {
    faction: payer,
    data: { amount },
  });
  pay(game, payer, 'bank', amount);
  return [{ payer, recipient: 'bank', amount }];
}

/** ADV-12 */
export const paySupport = step('battle.paySupport', (game) => {
  const battle = battleOf(game.public);
  releaseAll(game, AID);
  const payments = sidesOf(battle).flatMap((side): Payment[] => {
    const plan = revealedPlan(battle, side);
    // The cards stay committed until they are kept or discarded.
    reserve(game, side, PLAN, { cards: cardsOf(plan) });
    delete behindShield(game, side).aid;
    if (wonByTraitor(battle, side)) return [];
    const shares = supportShares(game.public, side, plan);
    const ally = allyOf(game.public, side);
    return [...hand(game, side, side, shares.own), ...(ally ? hand(game, ally, side, shares.ally) : [])];
  });
  return [moment('battle.supportPaid'), reportSupport(payments)];
});
