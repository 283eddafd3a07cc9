import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { distinct, sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, fightersOf, opponentOf } from '../../phases/battle/sides';
import { nameDial, possibleDials, undialedCount } from '../../phases/battle/undialed';
import { pay } from '../../table/spice';
import { sizeOf } from '../../table/stacks';
import { counted, The } from '../../table/words';
import { switchedOn } from '../switched-on';

const SIETCH = 'jacurutu-sietch';

/** Counted once every retreat is made, while the doomed forces still stand. */
const doomed = effect<number>('discovery.undialed', 'battle');

const count = step<FactionId>('discovery.countUndialed', ({ public: table }, loser) =>
  doomed.add(table, SIETCH, undialedCount(table, loser)),
);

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
      return [...choosers.map((member) => nameDial(member)), count(loser)];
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
