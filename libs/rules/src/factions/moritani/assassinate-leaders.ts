import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer, type Choosable } from '../../kernel/forms';
import { behindShield, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { discOf } from '../../phases/battle/arms';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, revealedPlan } from '../../phases/battle/sides';
import { leadersKnownTo, leaderState, setLeader } from '../../table/leaders';
import { spendTraitor } from '../../table/traitors';
import { leaderName, leaderOption, the } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { defeatedBy } from './defeat';
import { murder } from './murder';

const owner = 'moritani';

/** MOR-9: its subject is a faction that has suffered its one assassination. */
const suffered = effect('moritani.assassinated', 'game');
/** MOR-10 */
const renounced = effect('moritani.calledTraitor', 'game');

/** Whether a defeat by a faction could still lead to an assassination. */
const mayAssassinate = (table: Table, victim: FactionId): boolean =>
  table.rules.mode === 'advanced' && !renounced.has(table, owner) && !suffered.has(table, victim);

/** MOR-8, MOR-9 */
function assassinate(game: Game, winner: FactionId, id: LeaderId): Next {
  const { alive } = leaderState(game, id);
  suffered.add(game.public, winner);
  spendTraitor(game.public, owner, id, 'MOR-9');
  const text = `Moritani showed the traitor card of ${leaderName(id)}${alive ? '' : ', who was already dead'}.`;
  log(game, 'traitor.shown', 'MOR-7', text, { faction: owner, data: { leader: id } });
  // One that was executed in secret is now known to be dead.
  return alive ? [murder(game, id, 'MOR-8')] : setLeader(game, id, {});
}

function targets(game: Game, winner: FactionId): Choosable[] {
  const own = behindShield(game, owner);
  const fought = revealedPlan(battleOf(game.public), winner).leader;
  const known = leadersKnownTo(game.public, own);
  return own.traitors
    .filter((id) => id !== 'cheap-hero' && id !== fought && leader(id).faction === winner)
    .map(leaderOption)
    .map((option) => (known[option.id]?.alive ? option : { ...option, label: `${option.label}, already dead` }));
}

/** Put whatever cards Moritani holds, so that being asked shows none of them. */
const decide = questionFor<{ faction: FactionId; winner: FactionId }>('moritani.assassinate', (game, { winner }) => {
  const options = targets(game, winner);
  if (options.length === 0) {
    return menu(`You hold no traitor card to assassinate a leader of ${the(winner)}`, [plainOffer('skip', 'Continue')]);
  }
  return menu(`You lost. Assassinate a leader of ${the(winner)}? You gain its strength in spice, and a new traitor`, [
    offer({ id: 'assassinate', label: 'Show a traitor card' }, [choice('leader', 'Leader', options)], (answer) =>
      assassinate(game, winner, answer.leader),
    ),
    plainOffer('skip', 'Keep it hidden'),
  ]);
});

/** MOR-7 */
function afterDefeat({ public: table }: Game): Next {
  const battle = battleOf(table);
  const winner = defeatedBy(table, owner);
  if (!winner || battle.traitorCalls.length > 0 || !mayAssassinate(table, winner)) return [];
  const survived = discOf(revealedPlan(battle, winner)) !== null && !outcomeOf(battle).fallen.includes(winner);
  return [survived && decide({ faction: owner, winner })];
}

function noteOwnCall(game: Game): void {
  const table = game.public;
  if (renounced.has(table, owner) || !battleOf(table).traitorCalls.some(({ by }) => by === owner)) return;
  renounced.add(table, owner);
  const text = 'Having called a traitor, Moritani can no longer assassinate leaders after a defeat.';
  log(game, 'assassination.lost', 'MOR-10', text, { faction: owner });
}

export const assassinateLeaders: Plugin = {
  inPlay: seatedInAdvanced(owner),
  triggers: [
    on('battle.decided', 'moritani.calledTraitor', noteOwnCall),
    on('battle.beforeCards', 'moritani.assassinate', afterDefeat),
  ],
};
