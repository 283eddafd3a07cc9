import type { FactionId, Group } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { counts, menu, offer, plainOffer } from '../../kernel/forms';
import { standing, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { battleOf, forcesInBattle, opponentOf } from '../../phases/battle/sides';
import { transfer } from '../../table/forces';
import { countOf, forceSlots, groupOf, merged, stackOf, TANKS } from '../../table/stacks';
import { counted } from '../../table/words';
import { seated } from '../seated';

const owner = 'ixians';

const power = advantage({
  id: 'ixians.exchange',
  owner,
  label: 'The Ixians give up suboids to save cyborgs',
  rule: 'IX-9',
  lasts: null,
  aimed: true,
  stake: 'cyborgs saved',
});

/** How many cyborgs lay in the tanks before this battle's losses. */
const alreadyDead = effect<number>('ixians.deadCyborgs', 'battle');

function mostExchanged(table: Table): number {
  const [before] = alreadyDead.values(table, owner);
  if (before === undefined) return 0;
  return Math.min(standing(table, owner).tanks.elite - before, merged(forcesInBattle(table, owner)).normal);
}

const swap = step<Group>('ixians.swapForces', (game, suboids) => {
  for (const [place, { normal }] of Object.entries(suboids)) {
    transfer(game.public, owner, { [TANKS]: stackOf(0, normal) }, place);
  }
  transfer(game.public, owner, suboids, TANKS);
  const count = countOf(suboids);
  const text = `The Ixians sent ${counted(count, 'suboid')} to the tanks, and brought back ${counted(count, 'cyborg')}.`;
  log(game, 'forces.exchanged', 'IX-9', text, { faction: owner, data: { forces: suboids } });
});

const choose = questionFor<{ faction: FactionId }>('ixians.exchange', ({ public: table }) => {
  const slots = forceSlots(owner, forcesInBattle(table, owner), ['normal']);
  return menu('Each surviving suboid can take the place of a cyborg that you lost', [
    offer(
      { id: 'exchange', label: 'Exchange' },
      [counts('forces', 'Suboids to give up', slots, 1, mostExchanged(table))],
      (answer) => {
        const suboids = groupOf(answer.forces);
        const stake = countOf(suboids);
        const text = `The Ixians are about to give up suboids for ${counted(stake, 'cyborg')}.`;
        return [attempt(power, { text, stake, aimedAt: [opponentOf(battleOf(table), owner)] }, [swap(suboids)])];
      },
    ),
    plainOffer('skip', 'Let the losses stand'),
  ]);
});

/** IX-9, IX-20 */
export const exchange: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('battle.beforeLosses', 'ixians.countCyborgs', ({ public: table }) => {
      if (battleOf(table).outcome?.winner === owner) alreadyDead.add(table, owner, standing(table, owner).tanks.elite);
    }),
    on('battle.afterLosses', 'ixians.exchange', ({ public: table }) => [
      mostExchanged(table) > 0 && choose({ faction: owner }),
    ]),
  ],
};
