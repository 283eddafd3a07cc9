import type { FactionId, Step } from '@sietch/contracts';
import { menu, plainOffer } from '../../kernel/forms';
import { frameOf, within } from '../../kernel/frames';
import type { Table } from '../../kernel/game';
import { extraOffers, modify, moment } from '../../kernel/plugins';
import { listed, question, step } from '../../kernel/steps';
import { revivableForces } from '../../table/revive';
import { countOf } from '../../table/stacks';
import { forcesOffers, leaderOffer } from './offers';
import { revivableLeaders, revivalTerms } from './terms';

function mayRevive(table: Table, faction: FactionId): boolean {
  const forces = revivalTerms(table, faction).limit > 0 && countOf(revivableForces(table, faction)) > 0;
  return modify(table, 'mayRevive', forces || revivableLeaders(table, table.leaders, faction).length > 0, { faction });
}

function finish(table: Table, faction: FactionId): Step {
  frameOf(table, 'revival').done.push(faction);
  return moment('revival.done', { faction });
}

/** Nobody is asked who, as all can see, has nothing left to revive. */
const excuseIdle = step('revival.excuseIdle', ({ public: table }) =>
  stillReviving(table).map((faction) => !mayRevive(table, faction) && finish(table, faction)),
);

function stillReviving(table: Table): FactionId[] {
  const { done } = frameOf(table, 'revival');
  return table.order.filter((faction) => !done.includes(faction));
}

const revive = question('revival.revive', {
  repeats: true,
  who: stillReviving,
  ask: (game, _args, faction) => {
    const { resolve, ...asked } = menu('Revival: bring forces and leaders back from the tanks', [
      ...forcesOffers(game, faction),
      leaderOffer(game, faction),
      ...extraOffers(game, 'revival', { faction }),
      plainOffer('done', 'Done', () => [finish(game.public, faction)]),
    ]);
    return { ...asked, resolve: (answer) => [...listed(resolve(answer)), moment('cards.discarded'), excuseIdle()] };
  },
});

export const revivalPhase = step('revival', () => [
  within({ kind: 'revival', done: [], forces: {}, leaders: [] }, [excuseIdle(), revive()]),
]);
