import type { FactionId, Group, PrivateState } from '@sietch/contracts';
import { prompt } from '../../kernel/forms';
import { standing, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { switchedOn } from '../../modules/switched-on';
import { wonByTraitor } from '../../phases/battle/outcome';
import { battleOf, forcesInBattle } from '../../phases/battle/sides';
import { holdDial } from '../../phases/battle/undialed';
import { transfer } from '../../table/forces';
import { forcesField, groupOf, merged, onlyPart, RESERVES, sizeOf, TANKS } from '../../table/stacks';
import { behindToken } from '../../table/tokens';
import { forcesInWords, The } from '../../table/words';
import { spentAfterUse } from '../spent-after-use';
import { sidesUsing } from '../tactics';

const CARD = 'reinforcements';
export const REINFORCEMENTS = { cost: 3, strength: 2 };

/** EMCARD-5: the reserves that no No-Field in the battle will call on. */
function spareReserves(table: Table, own: PrivateState): number {
  const owed = merged(forcesInBattle(table, own.faction)).token ? sizeOf(behindToken(table, own)) : 0;
  return sizeOf(standing(table, own.faction).reserves) - owed;
}

const payable = (table: Table, faction: FactionId): Group => ({ [RESERVES]: standing(table, faction).reserves });

function sendToTanks(game: Game, faction: FactionId, forces: Group): void {
  transfer(game.public, faction, forces, TANKS);
  const text = `${The(faction)} sent ${forcesInWords(faction, merged(forces))} from reserves to the tanks, for Reinforcements of ${REINFORCEMENTS.strength} on the dial.`;
  log(game, 'reinforcements.paid', 'EMCARD-6', text, { faction, data: { forces } });
}

const chooseCost = questionFor<{ faction: FactionId }>('reinforcements.cost', (game, { faction }) =>
  prompt(
    `Reinforcements: choose ${REINFORCEMENTS.cost} of your reserves to send to the tanks`,
    [forcesField(faction, payable(game.public, faction), REINFORCEMENTS.cost, REINFORCEMENTS.cost)],
    ({ forces }) => sendToTanks(game, faction, groupOf(forces)),
  ),
);

const payCost = step<FactionId>('reinforcements.pay', (game, faction) => {
  holdDial(game.public, faction);
  const forces = payable(game.public, faction);
  const only = onlyPart(faction, forces, REINFORCEMENTS.cost);
  return only ? sendToTanks(game, faction, only) : [chooseCost({ faction })];
});

/** EMCARD-4 to EMCARD-6, EMCARD-10 */
export const reinforcements: Plugin = {
  inPlay: switchedOn('ecaz-cards'),
  modifiers: {
    tactics: (cards, table, { own }) => (spareReserves(table, own) >= REINFORCEMENTS.cost ? [...cards, CARD] : cards),
    dial: (dial, table, { faction }) =>
      dial + (sidesUsing(table, CARD).includes(faction) ? REINFORCEMENTS.strength : 0),
    keepableCards: spentAfterUse(CARD),
  },
  triggers: [
    on('battle.judged', CARD, ({ public: table }) =>
      sidesUsing(table, CARD).map((side) => !wonByTraitor(battleOf(table), side) && payCost(side)),
    ),
  ],
};
