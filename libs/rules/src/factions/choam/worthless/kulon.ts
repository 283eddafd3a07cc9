import { effect } from '../../../kernel/effects';
import { offer } from '../../../kernel/forms';
import type { Table } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import { step, type Steps } from '../../../kernel/steps';
import { movement } from '../../../phases/shipment/move';
import { holdsFree } from '../../../table/cards';
import { seated } from '../../seated';
import { isUncancelled, show, use, type Power } from './power';

const owner = 'choam';
const KULON: Power = { card: 'kulon', rule: 'CHOAM-10' };

const mounted = effect('choam.kulon', 'turn');

const mount = step('choam.mount', ({ public: table }) => mounted.add(table, owner));

export const kulonPower = {
  ...KULON,
  label: 'move one territory further this turn',
  aim: (): Steps => [use({ ...KULON, purpose: kulonPower.label }, [mount()])],
};

/** The table as it would be with Kulon played, for weighing a move. */
export function withKulon(table: Table): Table {
  const copy = { ...table, effects: [...table.effects] };
  mounted.add(copy, owner);
  return copy;
}

/** CHOAM-10. Its 1 is added after every other change, so this is the last plugin to be asked about range. */
export const kulon: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    extendedRange: (range, table, { faction }) => range + mounted.values(table, faction).length,
  },
  offers: {
    move: (game, { faction }) => [
      faction === owner &&
        holdsFree(game, owner, KULON.card) &&
        isUncancelled(game.public, KULON) &&
        offer({ id: 'kulon', label: 'Play Kulon: move one territory further this turn', ref: 'card:kulon' }, [], () => {
          show(game, KULON);
          return [...kulonPower.aim(), movement({ faction })];
        }),
    ],
  },
};
