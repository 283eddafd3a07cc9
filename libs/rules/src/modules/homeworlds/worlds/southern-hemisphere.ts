import { FACTIONS } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { behindShield, standing, type Game, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeSpice } from '../../../kernel/reservations';
import { question } from '../../../kernel/steps';
import { isHigh, occupierOf } from '../../../table/homeworlds';
import { gainOf, payIncome } from '../../../table/income';
import { clearLocations, territoriesOf } from '../../../table/occupancy';
import { relocate } from '../../../table/relocate';
import { withOneElite } from '../../../table/revive';
import { RESERVES, stackOf } from '../../../table/stacks';
import { interrupted } from '../../../table/any-time';
import { locationOption, the } from '../../../table/words';
import { noteTribute } from '../income';
import { withWorld } from './in-play';

const world = 'southern-hemisphere';
const native = 'fremen';

const places = (table: Table): LocationId[] => territoriesOf(table, native).flatMap((id) => clearLocations(table, id));

/** HOME-26 */
const placeFedaykin = question('southern-hemisphere.fedaykin', {
  who: (table) => (standing(table, native).reserves.elite > 0 && places(table).length > 0 ? [native] : []),
  ask: (game) =>
    menu('The Southern Hemisphere is high: place the revived Fedaykin among your forces, for free?', [
      offer(
        { id: 'place', label: 'Place it' },
        [choice('to', 'Into', places(game.public).map(locationOption))],
        ({ to }) => [
          relocate({
            faction: native,
            forces: { [RESERVES]: stackOf(0, 1) },
            to,
            by: 'revival',
            verb: 'sent',
            rule: 'HOME-26',
            deferredTo: interrupted(game),
          }),
        ],
      ),
      plainOffer('skip', 'Leave it in reserves'),
    ]),
});

/** HOME-27: what the Fremen owe a faction of their gains in this Collection. */
export const shareOwed = (table: Table, to: FactionId): number =>
  occupierOf(table, world) === to ? Math.floor(gainOf(table, native) / 2) : 0;

function payShare(game: Game): void {
  const occupier = occupierOf(game.public, world);
  const gained = gainOf(game.public, native);
  const due = occupier ? shareOwed(game.public, occupier) : 0;
  if (!occupier || due <= 0) return;
  const amount = Math.min(due, freeSpice(behindShield(game, native)));
  payIncome(game, native, occupier, amount);
  noteTribute(game, occupier, amount);
  const text = `The Fremen gave ${the(occupier)} ${amount} of the ${gained} spice that they gained, as the Southern Hemisphere is occupied.`;
  log(game, 'homeworld.share', 'HOME-27', text, { faction: native, data: { to: occupier, amount } });
}

export const southernHemisphere: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    // HOME-26: in the Basic game too.
    eliteForces: (usual, _table, { faction }) => (faction === native ? (FACTIONS[native].elite?.count ?? 0) : usual),
    revivable: (dead, table, { faction }) => (faction === native ? withOneElite(table, native, dead) : dead),
    revivalSequel: (steps, table, { faction, forces }) =>
      faction === native && forces.elite > 0 && isHigh(table, world) ? [...steps, placeFedaykin()] : steps,
  },
  triggers: [on('collection.income', 'southern-hemisphere.share', payShare)],
};
