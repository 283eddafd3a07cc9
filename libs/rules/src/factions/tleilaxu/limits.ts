import { FORCES_PER_FACTION } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { prompt, subset } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { othersThan, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { declaredRevival, withdrawRevival } from '../../phases/revival/declared-revival';
import { revivalTerms } from '../../phases/revival/terms';
import { revivableForces } from '../../table/revive';
import { countOf, sizeOf } from '../../table/stacks';
import { factionOption, inWords, the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'tleilaxu';
const USUAL = 3;
const RAISED = 5;

const power = advantage({
  id: 'tleilaxu.limits',
  owner,
  label: 'The Tleilaxu let a revival pass the limit of 3',
  rule: 'TLX-25',
  lasts: 'phase',
  stake: 'forces over the limit',
});
const raised = effect('tleilaxu.limits', 'phase');

/** TLX-12, TLX-16, TLX-25 */
function limitFor(table: Table, faction: FactionId): number {
  if (isCancelled(table, power)) return USUAL;
  if (faction === owner) return FORCES_PER_FACTION;
  return raised.has(table, faction) ? RAISED : USUAL;
}

const couldUseMore = (table: Table): FactionId[] =>
  othersThan(table, owner).filter((faction) => countOf(revivableForces(table, faction)) > USUAL);

/** TLX-16 */
const raise = questionFor('tleilaxu.raiseLimits', (game) => {
  const options = couldUseMore(game.public).map(factionOption);
  return prompt(
    `Who may revive ${RAISED} forces this turn, instead of ${USUAL}? They pay you for them`,
    [subset('factions', 'Raise the limit for', options, 0, options.length)],
    ({ factions: chosen }) => {
      const factions = game.public.order.filter((faction) => chosen.includes(faction));
      if (factions.length === 0) return;
      for (const faction of factions) raised.add(game.public, faction);
      const text = `The Tleilaxu raised the revival limit to ${RAISED} for ${inWords(factions.map(the))}.`;
      log(game, 'revival.raised', 'TLX-16', text, { faction: owner, data: { factions } });
    },
  );
});

const enforce = step('tleilaxu.enforceLimit', ({ public: table }) => {
  const { faction, forces } = declaredRevival(table);
  return [sizeOf(forces) > revivalTerms(table, faction).limit && withdrawRevival()];
});

function announce({ public: table }: Game): Next {
  const { faction, forces, leader, extra } = declaredRevival(table);
  const used = frameOf(table, 'revival').forces[faction] ?? 0;
  const total = used + sizeOf(forces);
  if (leader || extra || total <= USUAL || limitFor(table, faction) === USUAL) return [];
  // A faction with a higher limit of its own owes nothing to theirs.
  if (used + revivalTerms(table, faction).limit > limitFor(table, faction)) return [];
  const text = `${The(faction)} declared revivals of ${total} forces this turn, past the usual ${USUAL}.`;
  return [attempt(power, { text, stake: total - USUAL }, [], [enforce()])];
}

export const limits: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    // TLX-17: with the Tleilaxu in the game, anyone may pay.
    revivalTerms: (terms, table, { faction }) => ({
      ...terms,
      limit: Math.max(terms.limit, limitFor(table, faction)),
      mayPay: true,
    }),
  },
  triggers: [
    on('revival.start', 'tleilaxu.raiseLimits', ({ public: table }) => [
      couldUseMore(table).length > 0 && raise({ faction: owner }),
    ]),
    on('revival.declared', 'tleilaxu.limits', announce),
  ],
};
