import type { FactionId, LocationId } from '@sietch/contracts';
import { isAuctionBlind, showAuctionCard } from '../../../factions/atreides/sight';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { questionFor, type Next } from '../../../kernel/steps';
import { outcomeOf } from '../../../phases/battle/outcome';
import { battleOf, membersOf } from '../../../phases/battle/sides';
import { transfer } from '../../../table/forces';
import { isHigh, isLow, occupierOf } from '../../../table/homeworlds';
import { forcesAt, meetsAlly } from '../../../table/occupancy';
import { inPlace, isHomeworld, RESERVES, stackOf } from '../../../table/stacks';
import { locationOption } from '../../../table/words';
import { withWorld } from './in-play';

const world = 'caladan';
const native = 'atreides';

const heldGround = (table: Table): LocationId[] => Object.keys(forcesAt(table, native, battleOf(table).field));

/** The force does not travel, so this is no `relocate`. */
const reinforce = questionFor<{ faction: FactionId }>('caladan.reinforce', (game) =>
  menu('Caladan is high: add a force from your reserves to your victors, for free?', [
    offer(
      { id: 'add', label: 'Add a force' },
      [choice('to', 'Into', heldGround(game.public).map(locationOption))],
      ({ to }) => {
        transfer(game.public, native, { [RESERVES]: stackOf(1) }, to);
        const text = `The Atreides added a force to their victors ${inPlace(to)}, as Caladan is high.`;
        log(game, 'homeworld.reinforced', 'HOME-23', text, { faction: native, data: { to } });
      },
    ),
    plainOffer('skip', 'Add none'),
  ]),
);

/** HOME-23 */
function offerForce({ public: table }: Game): Next {
  const battle = battleOf(table);
  const { winner } = outcomeOf(battle);
  if (!winner || !membersOf(battle, winner).includes(native) || battle.territory === world) return [];
  // HOME-12
  if (isHomeworld(battle.territory) && meetsAlly(table, native, battle.territory)) return [];
  return [isHigh(table, world) && heldGround(table).length > 0 && reinforce({ faction: native })];
}

export const caladan: Plugin = {
  inPlay: withWorld(world),
  // HOME-24
  modifiers: {
    mayUse: (usual, table, { power }) => usual && !(power === 'atreides.spiceSight' && isLow(table, world)),
  },
  triggers: [
    on('battle.over', 'caladan.reinforce', offerForce),
    on('auction.opening', 'caladan.auctionSight', (game) => {
      const occupier = occupierOf(game.public, world);
      if (occupier && isAuctionBlind(game.public)) showAuctionCard(game, occupier, 'HOME-24');
    }),
  ],
};
