import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { number, offer, prompt, type Offer } from '../../kernel/forms';
import { allyOf, behindShield, type Game, type Table } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice, release, reserve } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { declareRevival } from '../../phases/revival/declared-revival';
import { isBarred, usualPrices } from '../../phases/revival/terms';
import { revivableForces } from '../../table/revive';
import { countOf, forcesField, groupOf, merged, sizeOf } from '../../table/stacks';
import { counted, the } from '../../table/words';
import { seated } from '../seated';

const owner = 'emperor';
const ID = 'emperor.allyRevivals';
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
  if (isBarred(table, faction)) return 0;
  return Math.min(offered.values(table, faction)[0] ?? 0, countOf(revivableForces(table, faction)));
}

/** The most that an offer can cost, as it is the ally who chooses the kinds. */
function costOf(table: Table, ally: FactionId, count: number): number {
  const { normal, elite } = usualPrices(table, ally);
  const elites = Math.min(count, merged(revivableForces(table, ally)).elite);
  return elites * elite + (count - elites) * normal;
}

function setCount(table: Table, ally: FactionId, count: number): void {
  offered.remove(table, ally);
  if (count > 0) offered.add(table, ally, count);
}

const setOffer = step<{ ally: FactionId; count: number }>('emperor.setRevivals', (game, { ally, count }) => {
  setCount(game.public, ally, count);
  release(game, owner, ID);
  if (count > 0) reserve(game, owner, ID, { spice: costOf(game.public, ally, count) });
});

/** Frees what the rest of the offer can no longer cost. */
const renewOffer = step<FactionId>('emperor.renewRevivals', ({ public: table }, ally) => [
  setOffer({ ally, count: offered.values(table, ally)[0] ?? 0 }),
]);

const makeOffer = questionFor<{ faction: FactionId; ally: FactionId }>(ID, (game, { ally }) => {
  const table = game.public;
  const most = span(1, Math.min(MOST, countOf(revivableForces(table, ally)))).filter(
    (count) => costOf(table, ally, count) <= freeSpice(behindShield(game, owner)),
  ).length;
  const { normal, elite } = usualPrices(table, ally);
  return prompt(
    `Offer to revive extra forces for ${the(ally)}, at ${normal === elite ? normal : `${normal} or ${elite}`} spice each`,
    [number('count', 'Forces', 0, most)],
    ({ count }) => {
      if (count === 0) return [];
      reserve(game, owner, ID, { spice: costOf(table, ally, count) });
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
    const forces = merged(groupOf(answer.forces));
    const { normal, elite } = usualPrices(table, faction);
    const price = forces.normal * normal + forces.elite * elite;
    const [count = 0] = offered.values(table, faction);
    const committed = release(game, owner, ID)?.spice ?? 0;
    // The rest of the offer stays committed while the table reacts.
    reserve(game, owner, ID, { spice: committed - price });
    setCount(table, faction, count - sizeOf(forces));
    const revival = { faction, payer: owner, rule: 'EMP-4', forces, price, extra: true } as const;
    return [...declareRevival(game, revival, [setOffer({ ally: faction, count })]), renewOffer(faction)];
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
