import { findFrame, type FactionId, type Group } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { offer, type Offer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { movement } from '../../phases/shipment/move';
import { territoriesIn } from '../../table/stacks';
import { The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { revealedToken } from './tokens';

const RANGE = 3;

/** Until the next move is declared, which then carries the token in its extras. */
const readied = effect('discovery.readied', 'faction-turn');

const isOneGroup = (forces: Group): boolean => territoriesIn(forces).length === 1;

/** The table as it would be with the token readied, for weighing a move. */
export function withOrnithopterToken(table: Table, faction: FactionId): Table {
  const copy = { ...table, effects: [...table.effects] };
  readied.add(copy, faction);
  return copy;
}

function withoutToken(table: Table, faction: FactionId): Table {
  const copy = { ...table };
  readied.remove(copy, faction);
  return copy;
}

function line(game: Game, faction: FactionId): Offer {
  const table = game.public;
  const [id, label, change, did] = readied.has(table, faction)
    ? ['token-stow', 'Keep the Ornithopter token for later', readied.remove, 'put the Ornithopter token away']
    : [
        'token-fly',
        `Use the Ornithopter token: this move goes up to ${RANGE} territories`,
        readied.add,
        'readied the Ornithopter token',
      ];
  return offer({ id, label, ref: 'discovery:ornithopter' }, [], () => {
    change(table, faction);
    log(game, 'discovery.readied', 'DISC-21', `${The(faction)} ${did}.`, { faction });
    return [movement({ faction })];
  });
}

/** DISC-20 to DISC-22. It is revealed after the turn's last move. Its 3 replaces every bonus, so it is asked last. */
export const ornithopterToken: Plugin = {
  inPlay: switchedOn('discovery'),
  offers: {
    move: (game, { faction }) => [revealedToken(game.public, 'ornithopter')?.holder === faction && line(game, faction)],
  },
  modifiers: {
    extendedRange: (range, table, { faction, forces }) =>
      (readied.has(table, faction) || findFrame(table, 'move')?.extras.flown) && isOneGroup(forces) ? RANGE : range,
    unreadied: (tables, table, { faction }) =>
      readied.has(table, faction) ? [...tables, withoutToken(table, faction)] : tables,
  },
  triggers: [
    on('move.declared', 'discovery.takeOff', ({ public: table }) => {
      const { faction, forces, extras } = frameOf(table, 'move');
      if (!readied.has(table, faction)) return;
      readied.remove(table, faction);
      if (isOneGroup(forces)) extras.flown = true;
    }),
    on('relocated', 'discovery.land', (game, { faction, extras }) => {
      if (!extras?.flown) return;
      delete revealedToken(game.public, 'ornithopter')?.holder;
      log(game, 'discovery.spent', 'DISC-22', `${The(faction)} spent the Ornithopter token on that move.`, { faction });
    }),
  ],
};
