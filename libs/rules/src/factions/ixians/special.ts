import { canUseSpecial, specialCards, specialReaction } from '../../cards/karama/special';
import { choice, prompt } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { cardName, cardOption } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { anchorField, chooseAnchor, headFor, mayRelocate, PURPOSE } from './relocation';

const owner = 'ixians';

const afterMove: WindowKind = {
  id: 'ixians.special',
  label: 'The Ixians have made their last move of the turn',
  rule: 'IX-16',
  default: 'pass',
};

function isAboutToShipOrMove({ agenda, public: table }: Game): boolean {
  const asked = agenda.at(-1)?.kind;
  return (asked === 'shipment.ship' || asked === 'move.group') && frameOf(table, 'faction-turn').faction === owner;
}

/** IX-16 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [afterMove],
  actions: [
    {
      kind: 'ixians.special',
      available: (game, faction) =>
        faction === owner && isAboutToShipOrMove(game) && canUseSpecial(game, owner) && mayRelocate(game.public),
      ask: (game) =>
        prompt(
          'Special Karama: show it, and relocate the stronghold up to 2 territories',
          [choice('card', 'Card', specialCards(game, owner).map(cardOption)), anchorField(game.public, 'karama')],
          ({ card, to }) => {
            // The question about the route shows the card in any case, so everyone is told.
            log(
              game,
              'card.shown',
              'IX-16',
              `The Ixians showed a ${cardName(card)}, to plan a route for their stronghold.`,
              {
                faction: owner,
                data: { card },
              },
            );
            return headFor(game, { occasion: 'karama', card }, to);
          },
        ),
    },
  ],
  reactions: [
    specialReaction(owner, afterMove, PURPOSE, () => [chooseAnchor({ faction: owner, occasion: 'karama-played' })]),
  ],
  triggers: [
    on('move.last', 'ixians.special', ({ public: table }, { faction }) => [
      faction === owner &&
        frameOf(table, 'faction-turn').movesLeft === 0 &&
        mayRelocate(table) &&
        openWindow(afterMove, { text: 'The Ixians are about to end their turn.' }),
    ]),
  ],
};
