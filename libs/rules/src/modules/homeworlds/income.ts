import type { FactionId, HomeworldId, Phase } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import { menu, number, offer, plainOffer, prompt, type Asked } from '../../kernel/forms';
import { allyOf, behindShield, certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { freeSpice } from '../../kernel/reservations';
import { question } from '../../kernel/steps';
import { isAnyTime } from '../../table/any-time';
import { occupierOf, worldsInPlay } from '../../table/homeworlds';
import { payIncome } from '../../table/income';
import { pay } from '../../table/spice';
import { the, The } from '../../table/words';
import { switchedOn } from '../switched-on';

// Behind the shield, as a share of a payment can be secret.
const tribute = declaration<number>('homeworlds.tribute');

/** HOME-22: notes spice that an occupier has just been paid because of a world. */
export function noteTribute(game: Game, occupier: FactionId, amount: number): void {
  if (amount > 0) tribute.seal(game, occupier, (tribute.peek(game, occupier) ?? 0) + amount);
}

/** HOME-21 */
function payOccupiers(game: Game): void {
  for (const { id: world, name, income: amount } of worldsInPlay(game.public)) {
    const faction = occupierOf(game.public, world);
    if (!faction || amount === 0) continue;
    payIncome(game, 'bank', faction, amount);
    noteTribute(game, faction, amount);
    const text = `${The(faction)} gained ${amount} spice for occupying ${name}.`;
    log(game, 'homeworld.income', 'HOME-21', text, { faction, data: { world, amount } });
  }
}

const passable = (game: Game, faction: FactionId): number =>
  Math.min(tribute.peek(game, faction) ?? 0, freeSpice(behindShield(game, faction)));

const allyIn = (game: Game, faction: FactionId): FactionId => certain(allyOf(game.public, faction), 'ally');

const amountField = (game: Game, faction: FactionId): Asked<{ amount: number }> =>
  number('amount', 'Spice', 1, passable(game, faction));

function passOn(game: Game, faction: FactionId, amount: number): void {
  const ally = allyIn(game, faction);
  tribute.seal(game, faction, (tribute.peek(game, faction) ?? 0) - amount);
  pay(game, faction, ally, amount);
  const text = `${The(faction)} passed ${the(ally)} ${amount} spice from an occupied homeworld.`;
  log(game, 'homeworld.shared', 'HOME-22', text, { faction, data: { amount } });
}

const share: Action = {
  kind: 'homeworlds.share',
  available: (game, faction) =>
    allyOf(game.public, faction) !== null && isAnyTime(game.public) && passable(game, faction) > 0,
  ask: (game, faction) =>
    prompt(
      `Pass ${the(allyIn(game, faction))} spice from an occupied homeworld`,
      [amountField(game, faction)],
      ({ amount }) => passOn(game, faction, amount),
    ),
};

/** The worlds that pay their occupier outside Collection too (HOME-28, HOME-31, HOME-44). */
const PAYING: Partial<Record<Phase, HomeworldId[]>> = { bidding: ['kaitain', 'richese'], shipment: ['junction'] };

/** The allied occupiers that may, for all the table knows, have been paid in this phase. */
function possibleSharers(table: Table): FactionId[] {
  const worlds =
    table.phase === 'collection'
      ? worldsInPlay(table)
          .filter(({ elite }) => !elite)
          .map(({ id }) => id)
      : (PAYING[table.phase] ?? []);
  return table.order.filter(
    (faction) => allyOf(table, faction) && worlds.some((id) => occupierOf(table, id) === faction),
  );
}

/** A phase can end with no pause after its last payment. */
const lastChance = question('homeworlds.lastShare', {
  who: possibleSharers,
  ask: (game, _args, faction) => {
    const ally = the(allyIn(game, faction));
    if (passable(game, faction) === 0)
      return menu(`You have no homeworld spice to pass to ${ally}`, [plainOffer('keep', 'Continue')]);
    return menu(`Pass ${ally} any of this phase's homeworld spice?`, [
      offer({ id: 'share', label: 'Pass some on' }, [amountField(game, faction)], ({ amount }) =>
        passOn(game, faction, amount),
      ),
      plainOffer('keep', 'Keep it'),
    ]);
  },
});

export const occupiersIncome: Plugin = {
  inPlay: switchedOn('homeworlds'),
  actions: [share],
  triggers: [
    on('collection.income', 'homeworlds.income', payOccupiers),
    on('phase.over', 'homeworlds.lastShare', ({ public: table }) => [
      possibleSharers(table).length > 0 && lastChance(),
    ]),
    on('phase.opening', 'homeworlds.forgetTribute', (game) => {
      for (const faction of game.public.order) tribute.take(game, faction);
    }),
  ],
};
