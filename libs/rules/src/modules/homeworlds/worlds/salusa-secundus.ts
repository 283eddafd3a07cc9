import { HOMEWORLDS } from '@sietch/catalog';
import { findFrame } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { offer, type Offer } from '../../../kernel/forms';
import { sideOf, standing, type Game, type Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { worthOf } from '../../../phases/battle/allocation';
import { moveLimit, movement, spendMove } from '../../../phases/shipment/move';
import { isHigh, isLow, occupierOf, reservesByWorld } from '../../../table/homeworlds';
import { forcesField, groupOf, sizeOf } from '../../../table/stacks';
import { withWorld } from './in-play';

const owner = 'emperor';
const WORLD = 'salusa-secundus';
const [KAITAIN, SALUSA] = [HOMEWORLDS.kaitain, HOMEWORLDS[WORLD]];

/** HOME-8 */
function transfers({ public: table }: Game): (Offer | false)[] {
  if (!moveLimit(table, owner)(null)) return [];
  const home = reservesByWorld(table, owner);
  return (
    [
      [KAITAIN, SALUSA],
      [SALUSA, KAITAIN],
    ] as const
  ).map(([from, to]) => {
    const stack = home[from.location];
    const option = { id: `to-${to.id}`, label: `Use your move to transfer from ${from.name} to ${to.name}` };
    return (
      !!stack &&
      offer(option, [forcesField(owner, { [from.location]: stack })], ({ forces }) => [
        ...spendMove(table, {
          faction: owner,
          forces: groupOf(forces),
          to: to.location,
          by: 'transfer',
          verb: 'transferred',
          rule: 'HOME-8',
        }),
        movement({ faction: owner }),
      ])
    );
  });
}

const highInBattle = effect<boolean>('homeworlds.salusaHigh', 'battle');

/** HOME-32: a sealed dial must still add up when it is revealed, whoever is revived or withdrawn meanwhile. */
function noteState({ public: table }: Game): void {
  const battle = findFrame(table, 'battle');
  if (!battle || battle.sealed.some((side) => sideOf(table, side).includes(owner))) return;
  highInBattle.remove(table, WORLD);
  highInBattle.add(table, WORLD, isHigh(table, WORLD));
}

const needNoSpice = (table: Table): boolean => highInBattle.values(table, WORLD)[0] ?? isHigh(table, WORLD);

export const salusaSecundus: Plugin = {
  inPlay: (table) => withWorld(WORLD)(table) && table.rules.mode === 'advanced',
  offers: { move: (game, { faction }) => (faction === owner ? transfers(game) : []) },
  modifiers: {
    hasForcesToMove: (usual, table, { faction }) =>
      usual || (faction === owner && sizeOf(standing(table, owner).reserves) > 0),
    worth: (worth, table, { faction, kind, opponent }) => {
      if (faction !== owner || kind !== 'elite') return worth;
      // HOME-33
      if (occupierOf(table, WORLD)) return worthOf(table, owner, 'normal', opponent);
      return needNoSpice(table) ? { alone: worth.supported ?? worth.alone, supported: null } : worth;
    },
    // HOME-33
    revivalTerms: (terms, table, { faction }) =>
      faction === owner && isLow(table, WORLD) ? { ...terms, neverFree: ['elite'] } : terms,
  },
  triggers: [
    on('battle.begun', 'homeworlds.salusa', noteState),
    on('interruption.end', 'homeworlds.salusaAgain', noteState),
  ],
};
