import { mightUseSpecial, playSpecial, specialCards } from '../../cards/karama/special';
import type { Plugin } from '../../kernel/plugins';
import { freeRevivalOffers, hasAnythingToRevive } from '../../table/revive';
import { cardName } from '../../table/words';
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
      faction === owner
        ? specialCards(game, owner).flatMap((card) =>
            freeRevivalOffers(game, owner, {
              id: card === 'karama' ? 'special' : `special-${card}`,
              name: card === 'karama' ? 'Special Karama' : `${cardName(card)} as a special Karama`,
              ref: `card:${card}`,
              rule: 'EMP-7',
              mostForces: 3,
              spend: (revival, what) => [
                playSpecial({ faction: owner, card, rule: 'EMP-7', purpose: `revive ${what} for free` }, [revival]),
              ],
            }),
          )
        : [],
  },
};
