import { findFrame, type FactionId, type Group } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { offer, type Offer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Game, Table } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { movement, thisMove } from '../../phases/shipment/move';
import { holdsFree, playCard } from '../../table/cards';
import { forcesAt } from '../../table/occupancy';
import type { Relocation } from '../../table/relocate';
import { merged, territoriesIn, without } from '../../table/stacks';
import { withRichese } from '../in-game';

const CARD = 'ornithopter';
const RANGE = 3;

// The subject of each is one move of the turn, by the number made before it, so that a Hajr move gains nothing.
const flying = effect('ornithopter.flying', 'faction-turn');
const firstOfTwo = effect('ornithopter.firstOfTwo', 'faction-turn');
const alreadyMoved = effect<{ forces: Group }>('ornithopter.alreadyMoved', 'faction-turn');

/** The table as it would be with the card played for one long flight, for weighing a move. */
export function withFlight(table: Table): Table {
  const copy = { ...table, effects: [...table.effects] };
  flying.add(copy, thisMove(copy));
  return copy;
}

function offers(game: Game, faction: FactionId): Offer[] {
  const table = game.public;
  const line = (id: string, purpose: string, use: () => void): Offer =>
    offer({ id: `${CARD}-${id}`, label: `Play Ornithopter: ${purpose}`, ref: `card:${CARD}` }, [], () => {
      playCard(game, faction, CARD, 'RICHCARD-7', `to ${purpose}`);
      use();
      return [movement({ faction })];
    });
  return [
    line('far', `fly one group up to ${RANGE} territories`, () => flying.add(table, thisMove(table))),
    line('two', 'move two different groups', () => {
      firstOfTwo.add(table, thisMove(table));
      frameOf(table, 'faction-turn').movesLeft++;
    }),
  ];
}

const isTurnOf = (table: Table, faction: FactionId): boolean => findFrame(table, 'faction-turn')?.faction === faction;

/** A power may carry off some of the first group before the second sets out. They have still been in the first. */
function followFirstGroup(table: Table, { faction, forces, to }: Relocation): void {
  if (!isTurnOf(table, faction)) return;
  for (const moved of alreadyMoved.values(table, thisMove(table))) {
    if (!Object.keys(moved.forces).some((place) => place in forces)) continue;
    const gone = without(moved.forces, forcesAt(table, faction, Object.keys(moved.forces)));
    moved.forces = without(moved.forces, gone);
    alreadyMoved.add(table, thisMove(table), { forces: { [to]: merged(gone) } });
  }
}

/** RICHCARD-7 */
export const ornithopter: Plugin = {
  inPlay: withRichese,
  offers: { move: (game, { faction }) => (holdsFree(game, faction, CARD) ? offers(game, faction) : []) },
  modifiers: {
    extendedRange: (range, table, { forces }) =>
      flying.has(table, thisMove(table)) && territoriesIn(forces).length === 1 ? Math.max(range, RANGE) : range,
    movableForces: (forces, table, { faction, by }) =>
      by === 'move' && isTurnOf(table, faction)
        ? alreadyMoved.values(table, thisMove(table)).reduce((left, moved) => without(left, moved.forces), forces)
        : forces,
  },
  triggers: [
    on('relocated', CARD, ({ public: table }, relocation) => {
      const { by, forces, to } = relocation;
      if (by !== 'move') return followFirstGroup(table, relocation);
      alreadyMoved.remove(table, thisMove(table, -1));
      if (firstOfTwo.has(table, thisMove(table, -1)))
        alreadyMoved.add(table, thisMove(table), { forces: { [to]: merged(forces) } });
    }),
  ],
};
