import { territory as territoryCalled } from '@sietch/catalog';
import { sideOf, type Game, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { moment, on, type Plugin } from '../../../kernel/plugins';
import type { Next, Steps } from '../../../kernel/steps';
import { killAll } from '../../../table/forces';
import { discardToLimit } from '../../../table/hand-limit';
import { territoryName } from '../../../table/words';
import { seated } from '../../seated';
import { owner, terrorOf, type Strike } from './tokens';

/** TERROR-9 */
const trimHands = (table: Table): Steps =>
  sideOf(table, owner).map((faction) => discardToLimit({ faction, rule: 'TERROR-9', atRandom: true }));

/** TERROR-7 */
export function atomics(game: Game, { territory }: Strike): Next {
  killAll(game, territoryCalled(territory).locations, { words: 'to Atomics', rule: 'TERROR-7' });
  terrorOf(game.public).aftermath = territory;
  const text = `Nothing can be shipped to ${territoryName(territory)} any more, and Moritani and any ally hold one card fewer.`;
  log(game, 'terror.aftermath', 'TERROR-8', text, { faction: owner, data: { territory } });
  return [moment('exploded', { territory }), moment('board.settled'), ...trimHands(game.public)];
}

/** TERROR-8, TERROR-9 */
export const aftermath: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    closedToShipments: (usual, table, { territory }) => usual || terrorOf(table).aftermath === territory,
    handLimit: (usual, table, { faction }) =>
      terrorOf(table).aftermath && sideOf(table, owner).includes(faction) ? usual - 1 : usual,
  },
  triggers: [
    on('alliance.formed', 'terror.aftermath', ({ public: table }, { pair }) =>
      terrorOf(table).aftermath && pair.includes(owner) ? trimHands(table) : [],
    ),
  ],
};
