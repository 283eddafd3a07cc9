import { location } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { standing, type Game, type Table } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { questionFor } from '../../../kernel/steps';
import { landingsOf, waysOf } from '../../../phases/shipment/ways';
import { isHigh, isLow } from '../../../table/homeworlds';
import { meetsAlly } from '../../../table/occupancy';
import { relocate } from '../../../table/relocate';
import { groupOf, RESERVES, stackOf, wholeGroupField } from '../../../table/stacks';
import { locationOption } from '../../../table/words';
import { isOccupying } from '../occupation';
import { withWorld } from './in-play';

const world = 'tleilax';
const native = 'tleilaxu';

/** No move follows, so a territory that they would have to leave again is none. */
function destinations(table: Table): LocationId[] {
  const forces = { [RESERVES]: standing(table, native).reserves };
  const ways = waysOf(table, native).filter(({ from, cargo }) => from === 'reserves' && !cargo);
  return distinct(ways.flatMap((way) => landingsOf(table, native, way, forces))).filter(
    (id) => !meetsAlly(table, native, location(id).territory.id),
  );
}

/** HOME-38 */
const deploy = questionFor<{ faction: FactionId; count: number }>('tleilax.deploy', ({ public: table }, { count }) =>
  menu('Tleilax is high: send your free revivals out at once, for free?', [
    offer(
      { id: 'send', label: 'Send them' },
      [
        choice('to', 'Destination', destinations(table).map(locationOption)),
        wholeGroupField(native, { [RESERVES]: stackOf(count) }),
      ],
      ({ to, forces }) => [
        relocate({ faction: native, forces: groupOf(forces), to, by: 'revival', verb: 'sent', rule: 'HOME-38' }),
      ],
    ),
    plainOffer('skip', 'Leave them in reserves'),
  ]),
);

const unpaid = effect('tleilax.unpaid', 'phase');

/** HOME-39 */
function forfeitFees(game: Game): void {
  if (!isLow(game.public, world)) return;
  unpaid.add(game.public, native);
  const text = "Tleilax is low, so other factions' free revivals earn the Tleilaxu nothing in this phase.";
  log(game, 'homeworld.feesLost', 'HOME-39', text, { faction: native });
}

export const tleilax: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    revivalSequel: (steps, table, { faction, free }) =>
      faction === native && free > 0 && isHigh(table, world) ? [...steps, deploy({ faction, count: free })] : steps,
    mayUse: (usual, table, { power, against }) => {
      if (power === 'tleilaxu.freeRevivalFee') return usual && (against === native || !unpaid.has(table, native));
      return usual && !(power === 'tleilaxu.faceDancer' && isOccupying(table, against, world));
    },
  },
  triggers: [on('revival.start', 'tleilax.fees', forfeitFees)],
};
