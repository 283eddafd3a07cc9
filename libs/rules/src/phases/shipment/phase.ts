import type { FactionId } from '@sietch/contracts';
import { frameOf, within } from '../../kernel/frames';
import { allyOf } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { modify, moment } from '../../kernel/plugins';
import { step, type StepMaker } from '../../kernel/steps';
import { kill } from '../../table/forces';
import { forcesIn, meetsAlly, territoriesOf } from '../../table/occupancy';
import { movement } from './move';
import { chooseShipment } from './ship';

const endShipping = step('shipment.over', ({ public: table }) => {
  frameOf(table, 'faction-turn').shipped = true;
  return [moment('shipment.over')];
});

/** ALLY-5, ALLY-6 */
const endTurn = step<FactionId>('shipment.endTurn', (game, faction) => {
  const table = game.public;
  const { waiting } = frameOf(table, 'turn-order');
  const { shippedTo } = frameOf(table, 'faction-turn');
  removeOne(waiting, faction);
  const allyHasActed = !waiting.some((other) => other === allyOf(table, faction));
  for (const id of territoriesOf(table, faction)) {
    if (!meetsAlly(table, faction, id) || !(allyHasActed || id === shippedTo)) continue;
    if (modify(table, 'mayStayWithAlly', false, { faction, territory: id })) continue;
    const rule = id === shippedTo ? 'ALLY-5' : 'ALLY-6';
    kill(game, faction, forcesIn(table, faction, id), { words: 'for staying beside an ally', rule });
  }
  return [moment('board.settled'), moment('cards.discarded')];
});

const sortTurns = step('shipment.sortTurns', ({ public: table }) => {
  const order = frameOf(table, 'turn-order');
  order.waiting = [...modify(table, 'turnOrder', order.waiting, { procedure: 'shipment' })];
});

/** SHIP-1 */
const takeTurn = step('shipment.turn', ({ public: table }) => {
  const [faction] = frameOf(table, 'turn-order').waiting;
  if (!faction) return [];
  const steps = [
    moment('shipment.turnBegun', { faction }),
    chooseShipment({ faction }),
    endShipping(),
    movement({ faction }),
    moment('move.over', { faction }),
    endTurn(faction),
  ];
  return [
    within({ kind: 'faction-turn', faction, shipped: false, shippedTo: null, movesLeft: 1, moves: [] }, steps),
    nextTurn(),
  ];
});

// Sorted twice: whoever picks its place sees the true order, and a card still has the last word.
const nextTurn: StepMaker<undefined> = step('shipment.nextTurn', () => [
  sortTurns(),
  moment('shipment.beforeTurn'),
  sortTurns(),
  takeTurn(),
]);

export const shipmentPhase = step('shipment', ({ public: table }) => [
  within({ kind: 'turn-order', waiting: [...table.order] }, [nextTurn()]),
]);
