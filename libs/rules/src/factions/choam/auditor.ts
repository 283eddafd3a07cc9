import { AUDITOR } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { menu, plainOffer } from '../../kernel/forms';
import { behindShield, standing, type Game, type Table } from '../../kernel/game';
import { distinct, removeOne } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { freeSpice } from '../../kernel/reservations';
import { questionFor, step, type Next } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { keptCards } from '../../phases/battle/played-cards';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { makePayment } from '../../table/payments';
import { cardName, counted, inWords, the, The } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'choam';

/** CHOAM-32 */
const power = advantage({
  id: 'choam.audit',
  owner,
  label: "CHOAM audits its opponent's hand",
  rule: 'CHOAM-22',
  lasts: null,
  aimed: true,
});

/** How many cards a side holds that it did not play in the current battle. */
export function unplayedCount(table: Table, side: FactionId): number {
  return standing(table, side).handSize - keptCards(table, side).length;
}

function unplayedCards(game: Game, side: FactionId): CardId[] {
  const cards = [...behindShield(game, side).hand];
  // A kept card may have been spent since, on a Karama that was cancelled.
  for (const card of keptCards(game.public, side)) if (cards.includes(card)) removeOne(cards, card);
  return cards;
}

/** Shows `by` some of those cards, picked at random. */
export function audit(game: Game, by: FactionId, faction: FactionId, count: number, rule: string): void {
  const cards = shuffled(game.sealed.random, unplayedCards(game, faction)).slice(0, count);
  (behindShield(game, by).audits ??= []).push({ turn: game.public.turn, faction, cards });
  log(game, 'audit.made', rule, `${The(by)} saw ${counted(count, 'card')} of ${the(faction)}.`, { faction: by });
  tell(game, [by], 'audit.cards', rule, `${The(faction)} held ${inWords(cards.map(cardName))}.`, {
    faction,
    data: { cards, by },
  });
}

/** CHOAM-23. The poor are asked too, or the pause would show who can pay. */
const buyOff = questionFor<{ faction: FactionId; count: number }>('choam.auditFee', (game, { faction, count }) =>
  menu(`The Auditor is about to see ${count} of your cards, picked at random`, [
    plainOffer('pass', 'Allow the audit', () => audit(game, owner, faction, count, 'CHOAM-22')),
    freeSpice(behindShield(game, faction)) >= count &&
      plainOffer('pay', `Pay CHOAM ${count} spice to cancel it`, () => {
        log(game, 'audit.boughtOff', 'CHOAM-23', `${The(faction)} paid CHOAM ${count} spice to cancel the audit.`, {
          faction,
          data: { amount: count },
        });
        return [makePayment(game, faction, owner, count)];
      }),
  ]),
);

/** The hand is counted again, as a card of it may have been played, in the open, against the audit. */
const begin = step<{ faction: FactionId; most: number }>('choam.beginAudit', (game, { faction, most }) => {
  const count = Math.min(most, unplayedCards(game, faction).length);
  if (count > 0) return [buyOff({ faction, count })];
  return log(game, 'audit.empty', 'CHOAM-22', `${The(faction)} had no card left to audit.`, { faction });
});

const chooseToAudit = questionFor<{ faction: FactionId; target: FactionId; count: number }>(
  'choam.audit',
  (_game, { target, count }) =>
    menu(`Audit ${the(target)}? You see ${counted(count, 'card')}, unless you are paid ${count} spice`, [
      plainOffer('audit', 'Audit', () => [
        attempt(power, { text: `CHOAM is about to audit ${the(target)}.`, aimedAt: [target] }, [
          begin({ faction: target, most: count }),
        ]),
      ]),
      plainOffer('skip', 'No audit'),
    ]),
);

/** CHOAM-22, CHOAM-24 */
function offerAudit({ public: table }: Game): Next {
  const battle = battleOf(table);
  if (battle.plans?.[owner]?.leader !== AUDITOR || battle.traitorCalls.some(({ leader }) => leader === AUDITOR))
    return [];
  const target = opponentOf(battle, owner);
  const count = Math.min(outcomeOf(battle).fallen.includes(owner) ? 1 : 2, unplayedCount(table, target));
  return [count > 0 && chooseToAudit({ faction: owner, target, count })];
}

export const auditor: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  // CHOAM-2
  layOut: ({ public: table }) => {
    table.leaders[AUDITOR] = { alive: true, deaths: 0, heldBy: owner, foughtIn: null };
  },
  modifiers: {
    traitorCards: (cards) => [...cards, AUDITOR],
    // CHOAM-25
    revivableLeaders: (due, _table, { faction, leaders }) =>
      faction === owner && leaders[AUDITOR]?.alive === false ? distinct([...due, AUDITOR]) : due,
  },
  triggers: [on('battle.over', 'choam.audit', offerAudit)],
};
