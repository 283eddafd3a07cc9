import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { distinct, sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, fightersOf, forcesInBattle, membersOf, opponentOf } from '../../phases/battle/sides';
import { nameDial, possibleDials, undialedCount } from '../../phases/battle/undialed';
import { pay } from '../../table/spice';
import { countOf, sizeOf } from '../../table/stacks';
import { counted, The } from '../../table/words';
import { switchedOn } from '../switched-on';

const SIETCH = 'jacurutu-sietch';

/** Counted once every retreat is made, while the doomed forces still stand. */
const doomed = effect<number>('discovery.undialed', 'battle');

const count = step<FactionId>('discovery.countUndialed', ({ public: table }, loser) => {
  const battle = battleOf(table);
  // ECAZ-21: a member that had no part in the dial dies all the same.
  const idle = membersOf(battle, loser).filter((member) => !fightersOf(battle, loser).includes(member));
  const bystanders = sum(idle.map((member) => countOf(forcesInBattle(table, member))));
  doomed.add(table, SIETCH, undialedCount(table, loser) + bystanders);
});

/** DISC-40, DISC-41 */
export const jacurutu: Plugin = {
  inPlay: switchedOn('discovery'),
  triggers: [
    on('battle.beforeLosses', 'discovery.countUndialed', ({ public: table }) => {
      const battle = battleOf(table);
      const { winner } = outcomeOf(battle);
      if (battle.territory !== SIETCH || !winner) return [];
      const loser = opponentOf(battle, winner);
      const choosers = fightersOf(battle, loser).filter(
        (member) => distinct([...possibleDials(table, member).values()].map(sizeOf)).length > 1,
      );
      const why = 'The winner gains 1 spice for each of the rest';
      return [...choosers.map((member) => nameDial({ member, why })), count(loser)];
    }),
    on('battle.afterLosses', 'discovery.jacurutu', (game) => {
      const { winner } = outcomeOf(battleOf(game.public));
      const amount = sum(doomed.values(game.public, SIETCH));
      if (!winner || amount === 0) return;
      pay(game, 'bank', winner, amount);
      const text = `${The(winner)} gained ${amount} spice for ${counted(amount, 'undialed force')} killed in Jacurutu Sietch.`;
      log(game, 'discovery.jacurutu', 'DISC-40', text, { faction: winner, data: { amount } });
    }),
  ],
};
