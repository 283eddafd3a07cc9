import type { TerritoryId, TerrorId } from '@sietch/contracts';
import {
  returnTerror,
  terrorAt,
  terrorOption,
  terrorStrongholds,
  terrorTerritories,
} from '../../../factions/moritani/terror/tokens';
import { effect } from '../../../kernel/effects';
import { choice, leadingTo, menu, offer, plainOffer, type Asked } from '../../../kernel/forms';
import { behindShield, type Game } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { question } from '../../../kernel/steps';
import { isHigh, isLow } from '../../../table/homeworlds';
import { payIncome } from '../../../table/income';
import { territoryOption } from '../../../table/words';
import { isOccupying } from '../occupation';
import { withWorld } from './in-play';

const world = 'grumman';
const native = 'moritani';
const REWARD = 4;
const LEAST_ENTRY = 3;

const mayStack = effect('grumman.mayStack', 'turn');

/** The table learns the territory, and not the token. */
function placedTokens(game: Game): Asked<{ from: TerritoryId; token: TerrorId }> {
  const places = terrorTerritories(game.public).map((id) =>
    leadingTo(territoryOption(id), [
      choice('token', 'Token', terrorAt(behindShield(game, native), id).map(terrorOption)),
    ]),
  );
  return choice('from', 'From', places);
}

function recall(game: Game, token: TerrorId): void {
  mayStack.remove(game.public, native);
  returnTerror(game, token, 'HOME-49');
  payIncome(game, 'bank', native, REWARD);
  const text = `Moritani took ${REWARD} spice from the bank for that token, as Grumman is high.`;
  log(game, 'spice.income', 'HOME-49', text, { faction: native, data: { amount: REWARD } });
}

/** HOME-49 */
const offerRecall = question('grumman.recall', {
  who: (table) => (terrorTerritories(table).length > 0 ? [native] : []),
  ask: (game) =>
    menu(`Grumman is high: take back a Terror token for ${REWARD} spice?`, [
      offer({ id: 'recall', label: 'Take one back, unseen' }, [placedTokens(game)], ({ token }) => recall(game, token)),
      plainOffer('skip', "Leave them: this turn's new token may join another"),
    ]),
});

export const grumman: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    terrorSites: (usual, table, { fromSupply }) =>
      fromSupply && mayStack.has(table, native) ? distinct([...usual, ...terrorStrongholds(table)]) : usual,
    // HOME-50
    mayRevealTerror: (usual, table, { entry: { faction, count } }) =>
      usual && !(isLow(table, world) && count < LEAST_ENTRY) && !isOccupying(table, faction, world),
  },
  triggers: [
    on('collection.end', 'grumman.recall', ({ public: table }) => {
      if (!isHigh(table, world)) return [];
      mayStack.add(table, native);
      return [offerRecall()];
    }),
  ],
};
