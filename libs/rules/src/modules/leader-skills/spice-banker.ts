import { effect } from '../../kernel/effects';
import { standing, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { wonByTraitor } from '../../phases/battle/outcome';
import { battleOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { makePayment, type Payment } from '../../table/payments';
import { the, The } from '../../table/words';
import { normalBand, skillOf, withSkills } from './bands';

const LEAST = 4;
const MOST_BOOST = 3;

const earned = effect('skill.spiceBanker', 'phase');

/** SKILL-25 */
function earn(game: Game, { payments }: { payments: Payment[] }): void {
  const faction = normalBand(game.public, 'spice-banker');
  if (!faction || earned.has(game.public, faction)) return;
  if (!payments.some(({ payer, recipient, amount }) => payer !== faction && recipient === 'bank' && amount >= LEAST))
    return;
  earned.add(game.public, faction);
  standing(game.public, faction).heldSpice++;
  const text = `The Spice Banker of ${the(faction)} earned 1 spice, to be collected in the Mentat Pause.`;
  log(game, 'spice-banker.earned', 'SKILL-25', text, { faction, data: { amount: 1 } });
}

/** SKILL-26 */
function payBoosts(game: Game): Next {
  const battle = battleOf(game.public);
  return sidesOf(battle).map((faction) => {
    const { boost: amount } = revealedPlan(battle, faction);
    if (!amount || wonByTraitor(battle, faction)) return null;
    const text = `${The(faction)} paid ${amount} spice for the Spice Banker's strength.`;
    log(game, 'spice-banker.paid', 'SKILL-26', text, { faction, data: { amount } });
    return makePayment(game, faction, 'bank', amount);
  });
}

export const spiceBanker: Plugin = {
  inPlay: withSkills,
  modifiers: {
    mostBoost: (most, table, { leader }) => (skillOf(table, leader) === 'spice-banker' ? MOST_BOOST : most),
  },
  triggers: [on('payment', 'skill.spiceBanker', earn), on('battle.beforeLosses', 'skill.payBoost', payBoosts)],
};
