import { FORCE_KINDS, type FactionId, type Group, type Stack } from '@sietch/contracts';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { switchedOn } from '../../modules/switched-on';
import { battleOf, forcesInBattle } from '../../phases/battle/sides';
import { nameDial, undialedStack } from '../../phases/battle/undialed';
import { transfer } from '../../table/forces';
import { countOf, merged, ofKind, onlyPart, RESERVES, sectorFields, sectorsIn, without } from '../../table/stacks';
import { forcesInWords, The } from '../../table/words';
import { spentAfterUse } from '../spent-after-use';
import { homeField, sidesUsing } from '../tactics';

const CARD = 'harass-and-withdraw';

interface Withdrawal {
  faction: FactionId;
  going: Stack;
}

function sendHome(game: Game, faction: FactionId, forces: Group): void {
  transfer(game.public, faction, forces, RESERVES);
  const who =
    countOf(forces) > 0
      ? `withdrew ${forcesInWords(faction, merged(forces))} to reserves`
      : 'had no undialed force to withdraw';
  log(game, 'forces.withdrawn', 'EMCARD-7', `${The(faction)} ${who}, by Harass & Withdraw.`, {
    faction,
    data: { forces },
  });
}

const chooseSectors = questionFor<Withdrawal>('harass-and-withdraw.sectors', (game, { faction, going }) => ({
  title: 'Harass & Withdraw: which sectors do your undialed forces leave?',
  form: sectorFields(faction, forcesInBattle(game.public, faction), going),
  resolve: (answer) => sendHome(game, faction, sectorsIn(answer)),
}));

const withdraw = step<FactionId>('harass-and-withdraw.withdraw', (game, faction) => {
  const table = game.public;
  const going = undialedStack(table, faction);
  const present = forcesInBattle(table, faction);
  const [normal, elite] = FORCE_KINDS.map((kind) => onlyPart(faction, ofKind(present, kind), going[kind]));
  if (!normal || !elite) return [chooseSectors({ faction, going })];
  const staying = without(without(present, normal), elite);
  return sendHome(game, faction, without(present, staying));
});

/** EMCARD-4, EMCARD-7 to EMCARD-10 */
export const harassAndWithdraw: Plugin = {
  inPlay: switchedOn('ecaz-cards'),
  modifiers: {
    tactics: (cards, table, { own }) => (homeField(table, own.faction) ? cards : [...cards, CARD]),
    keepableCards: spentAfterUse(CARD),
  },
  triggers: [
    // Whichever side calls a traitor, nobody withdraws.
    on('battle.judged', CARD, ({ public: table }) =>
      battleOf(table).traitorCalls.length > 0
        ? []
        : sidesUsing(table, CARD).flatMap((side) => [
            nameDial({ member: side, why: 'The rest withdraw' }),
            withdraw(side),
          ]),
    ),
  ],
};
