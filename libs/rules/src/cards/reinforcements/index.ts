import { REINFORCEMENTS } from '@sietch/catalog';
import type { FactionId, Group, PrivateState, Stack } from '@sietch/contracts';
import { prompt } from '../../kernel/forms';
import { standing, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { switchedOn } from '../../modules/switched-on';
import { allocationsOf, dialedStacks, fixedDial } from '../../phases/battle/allocation';
import { plus, wonByTraitor } from '../../phases/battle/outcome';
import type { PlanRule } from '../../phases/battle/plans';
import { battleOf, forcesInBattle } from '../../phases/battle/sides';
import { holdDial, nameDial } from '../../phases/battle/undialed';
import { transfer } from '../../table/forces';
import { reservesByWorld, reservesToChoose } from '../../table/homeworlds';
import { forcesField, groupOf, merged, onlyPart, sizeOf, stackOf, TANKS, without } from '../../table/stacks';
import { behindToken } from '../../table/tokens';
import { forcesInWords, The } from '../../table/words';
import { spentAfterUse } from '../spent-after-use';
import { homeField, sidesUsing } from '../tactics';

const CARD = 'reinforcements';

/** EMCARD-5: the reserves that no No-Field in the battle will call on. */
function spareReserves(table: Table, own: PrivateState): number {
  const owed = merged(forcesInBattle(table, own.faction)).token ? sizeOf(behindToken(table, own)) : 0;
  return sizeOf(standing(table, own.faction).reserves) - owed;
}

/** EMCARD-5: on a side's own homeworld, the forces that it dials are reserves too. */
function leavesEnough(table: Table, faction: FactionId, dialed: Stack): boolean {
  return sizeOf(standing(table, faction).reserves) - sizeOf(dialed) >= REINFORCEMENTS.cost;
}

function homeRule(table: Table, faction: FactionId): PlanRule {
  const affordable = new Set(
    allocationsOf(table, faction, Infinity)
      .filter(({ forces }) => leavesEnough(table, faction, forces))
      .map(({ dial, support }) => `${dial}/${support}`),
  );
  return {
    reads: 'both',
    holds: ({ tactics, dial, support }) => !tactics?.includes(CARD) || affordable.has(`${dial}/${support}`),
  };
}

function payable(table: Table, faction: FactionId): Group {
  const home = homeField(table, faction);
  if (!home) return reservesToChoose(table, faction);
  const [dialed = stackOf()] = dialedStacks(table, faction);
  return without(reservesByWorld(table, faction), { [home]: dialed });
}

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
  const forces = payable(game.public, faction);
  const only = onlyPart(faction, forces, REINFORCEMENTS.cost);
  return only ? sendToTanks(game, faction, only) : [chooseCost({ faction })];
});

/** The cost can change what forces are worth, or take those that might have been dialed, so the dial is fixed first. */
const settle = step<FactionId>('reinforcements.settle', ({ public: table }, faction) => {
  holdDial(table, faction);
  if (!homeField(table, faction)) return [payCost(faction)];
  const stacks = dialedStacks(table, faction).filter((dialed) => leavesEnough(table, faction, dialed));
  fixedDial.add(table, faction, stacks);
  return [nameDial({ member: faction, why: 'Reinforcements are paid for from the rest' }), payCost(faction)];
});

/** EMCARD-4 to EMCARD-6, EMCARD-10 */
export const reinforcements: Plugin = {
  inPlay: switchedOn('ecaz-cards'),
  modifiers: {
    tactics: (cards, table, { own }) => (spareReserves(table, own) >= REINFORCEMENTS.cost ? [...cards, CARD] : cards),
    dial: (dial, table, { faction }) =>
      plus(dial, 'Reinforcements', sidesUsing(table, CARD).includes(faction) ? REINFORCEMENTS.strength : 0),
    // First, as no demand can waive the cost.
    planRules: (rules, table, { own }) =>
      own.hand.includes(CARD) && homeField(table, own.faction) ? [homeRule(table, own.faction), ...rules] : rules,
    keepableCards: spentAfterUse(CARD),
  },
  triggers: [
    on('battle.judged', CARD, ({ public: table }) =>
      sidesUsing(table, CARD).map((side) => !wonByTraitor(battleOf(table), side) && settle(side)),
    ),
  ],
};
