import { menu, plainOffer } from '../../../kernel/forms';
import { freeRevivalOffers, hasAnythingToRevive } from '../../../table/revive';
import { the } from '../../../table/words';
import { comeToNothing, decision } from './audience';

const MOST_FORCES = 4;

/** AMB-20 */
export const revive = decision('ambassador.revive', {
  obstacle: (table, faction) => !hasAnythingToRevive(table, faction) && `${the(faction)} had nothing to revive`,
  ask: (game, faction) => {
    const offers = freeRevivalOffers(game, faction, {
      id: 'ambassador',
      name: 'Tleilaxu Ambassador',
      ref: 'ambassador:tleilaxu',
      rule: 'AMB-20',
      mostForces: MOST_FORCES,
      spend: (revival) => [revival],
    });
    return menu('Bring a leader or forces back from the tanks', [
      ...offers,
      !offers.some(Boolean) &&
        plainOffer('done', 'None may be revived', () => comeToNothing(game, 'none could be revived')),
    ]);
  },
});
