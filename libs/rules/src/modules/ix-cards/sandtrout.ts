import { isWorm, SANDTROUT } from '@sietch/catalog';
import { allyOf } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { drawSpice, spicePile, type Drawing } from '../../phases/spice-blow';
import { breakAlliance } from '../../table/alliances';
import { switchedOn } from '../switched-on';

/** IXCARD-14 */
const turnUp = step<Drawing>('sandtrout.turnUp', (game, { pile, further }) => {
  const table = game.public;
  removeOne(spicePile(table, pile).cards, SANDTROUT);
  table.spiceDeck.setAside.push(SANDTROUT);
  log(
    game,
    'sandtrout.turned',
    'IXCARD-14',
    'Sandtrout was turned: no alliance lasts, and the next worm will do nothing.',
  );
  const breaks = table.order.map(
    (faction) => allyOf(table, faction) && breakAlliance(game, faction, 'IXCARD-14', 'lost'),
  );
  return [...breaks, drawSpice({ pile, further })];
});

/** IXCARD-15, IXCARD-16 */
const stopWorm = step<Drawing>('sandtrout.stopWorm', (game, { pile, further }) => {
  const table = game.public;
  removeOne(table.spiceDeck.setAside, SANDTROUT);
  spicePile(table, pile).cards.push(SANDTROUT);
  log(
    game,
    'sandtrout.spent',
    'IXCARD-15',
    'Sandtrout stopped a worm. If the next card is a territory, its blow is doubled.',
  );
  return [drawSpice({ pile, further, times: 2 })];
});

export const sandtrout: Plugin = {
  inPlay: switchedOn('ix-cards'),
  modifiers: {
    spiceCards: (cards) => [...cards, SANDTROUT],
    spiceCardEffect: (usual, table, { card, drawing }) => {
      if (card === SANDTROUT) return turnUp(drawing);
      return isWorm(card) && table.spiceDeck.setAside.includes(SANDTROUT) ? stopWorm(drawing) : usual;
    },
  },
};
