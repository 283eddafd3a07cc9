import type { FactionId } from '@sietch/contracts';
import { interruption, isAnyTime } from '../../table/any-time';
import { choice, leadingTo, number, preselect, prompt, text } from '../../kernel/forms';
import { behindShield, sideOf, standing, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { freeSpice } from '../../kernel/reservations';
import { paid } from '../../table/payments';
import { pay } from '../../table/spice';
import { factionOption, the, The } from '../../table/words';

function payees(table: Table, faction: FactionId): FactionId[] {
  return table.order.filter((other) => !sideOf(table, faction).includes(other));
}

const LONGEST_TERMS = 200;

/** DEAL-4 */
const DEAL = preselect(
  choice('deal', 'Terms, which the whole table hears', [
    { id: 'none', label: 'None' },
    leadingTo({ id: 'stated', label: 'State them' }, [text('terms', 'What it buys', LONGEST_TERMS)]),
  ]),
  'none',
);

/** DEAL-2 */
const bribe: Action = {
  kind: 'bribe',
  available: (game, faction) =>
    game.public.phase !== 'mentat' &&
    modify(game.public, 'bribesAllowed', true, null) &&
    isAnyTime(game.public) &&
    freeSpice(behindShield(game, faction)) > 0,
  ask: (game, faction) =>
    prompt(
      'Pay a bribe: the payee collects it at the end of this turn',
      [
        choice('to', 'To', payees(game.public, faction).map(factionOption)),
        number('amount', 'Spice', 1, freeSpice(behindShield(game, faction))),
        DEAL,
      ],
      (answer) => {
        const { to, amount } = answer;
        const terms = answer.deal === 'stated' ? answer.terms.trim() : '';
        pay(game, faction, 'bank', amount);
        standing(game.public, to).heldSpice += amount;
        const stated = terms && ` The terms: “${terms}”`;
        log(game, 'bribe.paid', 'DEAL-2', `${The(faction)} paid ${the(to)} a bribe of ${amount} spice.${stated}`, {
          faction,
          data: { to, amount, ...(terms && { terms }) },
        });
        // With less spice, a promise about a battle plan may now need a card (TRUTH-5).
        return [interruption(faction, [paid([{ payer: faction, recipient: to, amount, held: true }])])];
      },
    ),
};

/** DEAL-3 */
function collectBribes(game: Game): void {
  for (const faction of game.public.order) {
    const state = standing(game.public, faction);
    const amount = state.heldSpice;
    if (amount === 0) continue;
    state.heldSpice = 0;
    pay(game, 'bank', faction, amount);
    log(game, 'bribe.collected', 'DEAL-3', `${The(faction)} collected ${amount} spice from in front of the shield.`, {
      faction,
      data: { amount },
    });
  }
}

export const bribes: Plugin = {
  inPlay: (table) => table.rules.bribes,
  actions: [bribe],
};

/** DEAL-3, SKILL-25, TERROR-10 */
export const heldSpice: Plugin = {
  inPlay: () => true,
  triggers: [on('mentat.start', 'bribes.collect', collectBribes)],
};
