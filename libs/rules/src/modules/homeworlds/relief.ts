import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { homeworldsOf, isLow } from '../../table/homeworlds';
import { pay } from '../../table/spice';
import { The } from '../../table/words';
import { switchedOn } from '../switched-on';

/** HOME-8: only a faction's first world counts. */
const isInNeed = (table: Table, faction: FactionId): boolean =>
  homeworldsOf(table, faction).some(({ id, elite }) => !elite && isLow(table, id));

const relieved = effect('homeworlds.relieved', 'turn');

/** HOME-5 */
function addCharity(game: Game, { faction }: { faction: FactionId }): void {
  if (!isInNeed(game.public, faction) || relieved.has(game.public, faction)) return;
  relieved.add(game.public, faction);
  pay(game, 'bank', faction, 1);
  const text = `${The(faction)} took 1 more spice from the bank, for a low homeworld.`;
  log(game, 'homeworld.charity', 'HOME-5', text, { faction, data: { amount: 1 } });
}

/** What every low world gives its native. It comes after all that sets a free rate, and before what multiplies or denies it. */
export const homeworldRelief: Plugin = {
  inPlay: switchedOn('homeworlds'),
  modifiers: {
    // HOME-4
    revivalTerms: (terms, table, { faction }) =>
      isInNeed(table, faction) ? { ...terms, free: terms.free + 1 } : terms,
  },
  triggers: [
    on('charity.claimed', 'homeworlds.charity', addCharity),
    on('charity.income', 'homeworlds.charityIncome', addCharity),
  ],
};
