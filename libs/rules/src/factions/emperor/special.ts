import { canUseSpecial, mightUseSpecial, playSpecial } from '../../cards/karama/special';
import type { Plugin } from '../../kernel/plugins';
import { freeRevivalOffers, hasAnythingToRevive } from '../../table/revive';
import { seatedInAdvanced } from '../seated';

const owner = 'emperor';

/** EMP-7 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  modifiers: {
    mayRevive: (usual, table, { faction }) =>
      usual || (faction === owner && mightUseSpecial(table, owner) && hasAnythingToRevive(table, owner)),
  },
  offers: {
    revival: (game, { faction }) =>
      faction === owner && canUseSpecial(game, owner)
        ? freeRevivalOffers(game, owner, {
            id: 'special',
            name: 'Special Karama',
            ref: 'card:karama',
            rule: 'EMP-7',
            mostForces: 3,
            spend: (revival, what) => [
              playSpecial({ faction: owner, rule: 'EMP-7', purpose: `revive ${what} for free` }, [revival]),
            ],
          })
        : [],
  },
};
