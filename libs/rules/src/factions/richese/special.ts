import { canUseSpecial, spendSpecial } from '../../cards/karama/special';
import { prompt } from '../../kernel/forms';
import { behindShield } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { freeSpice } from '../../kernel/reservations';
import { interruption, isAnyTime } from '../../table/any-time';
import { addToHand } from '../../table/cards';
import { pay } from '../../table/spice';
import { seatedInAdvanced } from '../seated';
import { cacheField, hasCache, takeFromCache } from './cache';

const owner = 'richese';
const PRICE = 3;

/** RICH-19 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  actions: [
    {
      kind: 'richese.special',
      available: (game, faction) =>
        faction === owner &&
        isAnyTime(game.public) &&
        hasCache(game.public) &&
        canUseSpecial(game, owner) &&
        freeSpice(behindShield(game, owner)) >= PRICE,
      ask: (game) =>
        prompt(`Special Karama: take a card from your cache for ${PRICE} spice`, [cacheField(game)], ({ card }) => {
          spendSpecial(game, owner, 'RICH-19', `take a card from their cache for ${PRICE} spice`);
          pay(game, owner, game.public.factions.emperor ? 'emperor' : 'bank', PRICE);
          takeFromCache(game, card);
          addToHand(game, owner, card, 'RICH-19');
          return [interruption(owner, [])];
        }),
    },
  ],
};
