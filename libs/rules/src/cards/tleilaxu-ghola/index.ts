import { interruption, isAnyTime } from '../../table/any-time';
import { menu } from '../../kernel/forms';
import { moment, type Plugin } from '../../kernel/plugins';
import { holdsFree, playCard } from '../../table/cards';
import { freeRevivalOffers, hasAnythingToRevive } from '../../table/revive';

/** CARD-8 */
export const tleilaxuGhola: Plugin = {
  inPlay: () => true,
  actions: [
    {
      kind: 'tleilaxu-ghola',
      available: (game, faction) =>
        holdsFree(game, faction, 'tleilaxu-ghola') &&
        isAnyTime(game.public) &&
        hasAnythingToRevive(game.public, faction),
      ask: (game, faction) =>
        menu(
          'Play Tleilaxu Ghola',
          freeRevivalOffers(game, faction, {
            id: 'ghola',
            name: 'Tleilaxu Ghola',
            ref: 'card:tleilaxu-ghola',
            rule: 'CARD-8',
            mostForces: 5,
            spend: (revival) => {
              playCard(game, faction, 'tleilaxu-ghola', 'CARD-8', 'for a revival');
              return [interruption(faction, [moment('ghola.played'), revival])];
            },
          }),
        ),
    },
  ],
};
