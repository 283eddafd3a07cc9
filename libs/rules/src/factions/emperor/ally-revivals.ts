import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { number, offer, prompt, type Offer } from '../../kernel/forms';
import { allyOf, behindShield, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice, release, reserve } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { revivableForces, reviveForces } from '../../table/revive';
import { pay } from '../../table/spice';
import { countOf, forcesField, groupOf } from '../../table/stacks';
import { counted, the } from '../../table/words';
import { seated } from '../seated';

const owner = 'emperor';
const ID = 'emperor.allyRevivals';
const PRICE = 2;
const MOST = 3;

const power = advantage({
  id: ID,
  owner,
  label: "The Emperor pays for his ally's revivals",
  rule: 'EMP-4',
  lasts: null,
  stake: 'forces offered',
});

/** How many forces the ally may still take. */
const offered = effect<number>(ID, 'phase');

function leftFor(table: Table, faction: FactionId): number {
  return Math.min(offered.values(table, faction)[0] ?? 0, countOf(revivableForces(table, faction)));
}

const setOffer = step<{ ally: FactionId; count: number }>('emperor.setRevivals', (game, { ally, count }) => {
  offered.remove(game.public, ally);
  release(game, owner, ID);
  if (count === 0) return;
  offered.add(game.public, ally, count);
  reserve(game, owner, ID, { spice: count * PRICE });
});

const makeOffer = questionFor<{ faction: FactionId; ally: FactionId }>(ID, (game, { ally }) => {
  const most = Math.min(
    MOST,
    countOf(revivableForces(game.public, ally)),
    Math.floor(freeSpice(behindShield(game, owner)) / PRICE),
  );
  return prompt(
    `Offer to revive extra forces for ${the(ally)}, at ${PRICE} spice each`,
    [number('count', 'Forces', 0, most)],
    ({ count }) => {
      if (count === 0) return [];
      reserve(game, owner, ID, { spice: count * PRICE });
      const text = `The Emperor offered to pay for ${counted(count, 'extra revival')} for ${the(ally)}.`;
      log(game, 'revival.offered', 'EMP-4', text, { faction: owner, data: { count } });
      return [attempt(power, { text, stake: count }, [setOffer({ ally, count })], [setOffer({ ally, count: 0 })])];
    },
  );
});

function takeOffer(game: Game, faction: FactionId): Offer | false {
  const table = game.public;
  const most = leftFor(table, faction);
  if (most === 0) return false;
  const field = forcesField(faction, revivableForces(table, faction), 1, most);
  return offer({ id: 'emperor', label: "Revive extra forces at the Emperor's expense" }, [field], (answer) => {
    const forces = groupOf(answer.forces);
    const price = countOf(forces) * PRICE;
    const [count = 0] = offered.values(table, faction);
    release(game, owner, ID);
    pay(game, owner, 'bank', price);
    reviveForces(game, faction, forces, 'EMP-4', `for ${price} spice, paid by the Emperor`);
    return [setOffer({ ally: faction, count: count - countOf(forces) })];
  });
}

/** EMP-4 */
export const allyRevivals: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: { mayRevive: (usual, table, { faction }) => usual || leftFor(table, faction) > 0 },
  offers: { revival: (game, { faction }) => [takeOffer(game, faction)] },
  triggers: [
    on('revival.start', ID, ({ public: table }) => {
      const ally = allyOf(table, owner);
      return [ally && countOf(revivableForces(table, ally)) > 0 && makeOffer({ faction: owner, ally })];
    }),
    on('revival.done', 'emperor.allyRevivalsOver', ({ public: table }, { faction }) => [
      offered.has(table, faction) && setOffer({ ally: faction, count: 0 }),
    ]),
  ],
};
