import { FORCES_PER_FACTION, NO_FIELDS } from '@sietch/catalog';
import type { Battle, FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { number, prompt } from '../../kernel/forms';
import { allyOf, behindShield, type Game, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice, reserve } from '../../kernel/reservations';
import { questionFor, step, type Next } from '../../kernel/steps';
import { AID } from '../../phases/battle/aid';
import { allocationsOf } from '../../phases/battle/allocation';
import { commitPlanNeeds } from '../../phases/battle/plans';
import { battleOf, forcesToDial, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import type { Payment } from '../../table/payments';
import { pay } from '../../table/spice';
import { merged } from '../../table/stacks';
import { the } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'choam';

/** CHOAM-32 */
const aiding = advantage({
  id: 'choam.aid',
  owner,
  label: "CHOAM may pay for its ally's support",
  rule: 'CHOAM-20',
  lasts: 'battle',
  aimed: true,
});
const sharing = advantage({
  id: 'choam.share',
  owner,
  label: 'CHOAM takes half of the support paid in a battle',
  rule: 'CHOAM-21',
  lasts: null,
  stake: 'spice in the share',
});

function fightingAlly(table: Table): FactionId | undefined {
  return sidesOf(battleOf(table)).find((side) => side === allyOf(table, owner));
}

/** CHOAM-20 */
const offerAid = questionFor<{ faction: FactionId; ally: FactionId }>('choam.aid', (game, { ally }) => {
  const most = Math.min(freeSpice(behindShield(game, owner)), mostSupport(game.public, ally));
  return prompt(
    `Offer ${the(ally)} spice for support, in secret: you pay only what the plan uses`,
    [number('amount', 'Spice', 0, most)],
    ({ amount }) => {
      reserve(game, owner, AID, { spice: amount });
      if (amount > 0) behindShield(game, ally).aid = amount;
      tell(game, [owner, ally], 'aid.offered', 'CHOAM-20', `CHOAM offered ${amount} spice towards support.`, {
        faction: owner,
        data: { amount },
      });
      return [commitPlanNeeds()];
    },
  );
});

/** As far as the table knows, so a face-down No-Field token counts as the largest. */
function mostSupport(table: Table, side: FactionId): number {
  const { normal, elite, token } = merged(forcesToDial(table, side));
  const present = { normal: normal + (token ? Math.max(...NO_FIELDS) : 0), elite };
  return Math.max(0, ...allocationsOf(table, side, FORCES_PER_FACTION, present).map(({ support }) => support));
}

const shareTaken = effect('choam.shareTaken', 'battle');

function shareOf(battle: Battle, side: FactionId): number {
  if (side === owner) return 0;
  const { support: spice, aid = 0 } = revealedPlan(battle, side);
  return Math.floor((spice - aid) / 2);
}

/** SKILL-22: what CHOAM took was a payment to CHOAM, and only the rest was one to the bank. */
function split(table: Table, payment: Payment): Payment[] {
  const amount = Math.min(payment.amount, shareOf(battleOf(table), payment.payer));
  return [
    { ...payment, amount: payment.amount - amount },
    { ...payment, recipient: owner, amount },
  ];
}

const takeShare = step<number>('choam.takeShare', (game, amount) => {
  shareTaken.add(game.public, owner);
  pay(game, 'bank', owner, amount);
  log(game, 'spice.income', 'CHOAM-21', `CHOAM took ${amount} spice of the support paid.`, {
    faction: owner,
    data: { amount },
  });
});

/** CHOAM-21 */
function claimShare({ public: table }: Game): Next {
  const battle = battleOf(table);
  if (battle.traitorCalls.length > 0) return [];
  const stake = sum(sidesOf(battle).map((side) => shareOf(battle, side)));
  const text = `CHOAM is about to take ${stake} spice of the support paid.`;
  return [stake > 0 && attempt(sharing, { text, stake }, [takeShare(stake)])];
}

export const support: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [aiding.window, sharing.window],
  modifiers: {
    supportPayments: (payments, table) =>
      shareTaken.has(table, owner) ? payments.flatMap((payment) => split(table, payment)) : payments,
  },
  triggers: [
    on('battle.begun', 'choam.mayAid', ({ public: table }) => {
      const ally = fightingAlly(table);
      if (!ally || mostSupport(table, ally) === 0) return [];
      const text = `CHOAM may pay for the support of ${the(ally)} in this battle.`;
      return [attempt(aiding, { text, aimedAt: [opponentOf(battleOf(table), ally)] })];
    }),
    on('battle.beforePlans', 'choam.offerAid', ({ public: table }) => {
      const ally = fightingAlly(table);
      return [
        ally && mostSupport(table, ally) > 0 && !isCancelled(table, aiding) && offerAid({ faction: owner, ally }),
      ];
    }),
    on('battle.supportPaid', 'choam.share', claimShare),
  ],
};
