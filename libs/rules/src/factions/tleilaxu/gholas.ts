import { leader as disc } from '@sietch/catalog';
import type { LeaderId } from '@sietch/contracts';
import { choice, offer, type Offer } from '../../kernel/forms';
import { behindShield, type Game, type Table } from '../../kernel/game';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { declareRevival } from '../../phases/revival/declared-revival';
import { affordableLeaders } from '../../phases/revival/offers';
import { priceOfLeader } from '../../phases/revival/terms';
import { leadersKnownTo, leadersWhere, type Leaders } from '../../table/leaders';
import { inWords, leaderName } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { hasRoomForLeader, isStopped } from './early-revival';

const owner = 'tleilaxu';
const RULE = 'TLX-20';

function candidates(table: Table, leaders: Leaders): LeaderId[] {
  return leadersWhere(
    leaders,
    ({ alive }, id) =>
      !alive && disc(id).faction !== owner && disc(id).role === 'leader' && !isStopped(table, RULE, id),
  );
}

function seeExecuted(game: Game): void {
  const known = behindShield(game, owner).hiddenLeaders;
  const unseen = Object.entries(game.sealed.hiddenLeaders).filter(([id, { alive }]) => !alive && !(id in known));
  if (!hasRoomForLeader(game.public) || unseen.length === 0) return;
  for (const [id, state] of unseen) known[id] = { ...state };
  const text = `Face down in the tanks: ${inWords(unseen.map(([id]) => leaderName(id)).sort())}.`;
  tell(game, [owner], 'ghola.seen', RULE, text, { faction: owner });
}

function gholaOffer(game: Game): Offer | false {
  const table = game.public;
  const options = affordableLeaders(game, owner, candidates(table, leadersKnownTo(table, behindShield(game, owner))));
  if (!hasRoomForLeader(table) || options.length === 0) return false;
  return offer(
    { id: 'ghola', label: "Revive another faction's leader as your ghola" },
    [choice('leader', 'Leader', options)],
    ({ leader }) =>
      declareRevival(game, { faction: owner, rule: RULE, leader, price: priceOfLeader(table, owner, leader) }),
  );
}

/** TLX-20. A ghola's death gives it back (TLX-21, TLX-22). */
export const gholas: Plugin = {
  inPlay: seatedInAdvanced(owner),
  modifiers: {
    rebirth: (usual, _table, { faction, leader }) =>
      faction === owner && disc(leader).faction !== owner ? { ...usual, serves: owner, manner: 'as a ghola' } : usual,
    mayRevive: (usual, table, { faction }) =>
      usual ||
      (faction === owner &&
        hasRoomForLeader(table) &&
        (candidates(table, table.leaders).length > 0 || table.hiddenLeaders.some(({ alive }) => !alive))),
  },
  offers: { revival: (game, { faction }) => [faction === owner && gholaOffer(game)] },
  triggers: [on('revival.start', 'tleilaxu.seeExecuted', seeExecuted)],
};
