import { findFrame, type FactionId } from '@sietch/contracts';
import { offer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Game } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { movement } from '../../phases/shipment/move';
import { holdsFree, playCard } from '../../table/cards';
import { The } from '../../table/words';

const afterMove: WindowKind = { id: 'hajr', label: 'You have made your move', rule: 'CARD-10', default: 'pass' };

function play(game: Game, faction: FactionId): void {
  playCard(game, faction, 'hajr', 'CARD-10', 'for an extra move');
  frameOf(game.public, 'faction-turn').movesLeft++;
}

/** CARD-10: offered within the move's own question, and by standing order after it. */
export const hajr: Plugin = {
  inPlay: () => true,
  offers: {
    move: (game, { faction }) => [
      holdsFree(game, faction, 'hajr') &&
        offer({ id: 'hajr', label: 'Play Hajr first, to make two moves', ref: 'card:hajr' }, [], () => {
          play(game, faction);
          return [movement({ faction })];
        }),
    ],
  },
  triggers: [
    on('move.last', 'hajr', (_game, { faction }) => [
      openWindow(afterMove, { text: `${The(faction)} finished moving.` }),
    ]),
  ],
  windows: [afterMove],
  reactions: [
    {
      id: 'hajr',
      label: 'move once more',
      fits: (kind) => kind === afterMove,
      cards: () => ['hajr'],
      eligible: (table, faction) => findFrame(table, 'faction-turn')?.faction === faction,
      play,
    },
  ],
};
