import { advantage, attempt } from '../../kernel/attempt';
import { allyOf, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { step, type Next } from '../../kernel/steps';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { draw, hasRoomInHand } from '../../table/cards';
import { leaderName, the } from '../../table/words';
import { seated } from '../seated';

const owner = 'harkonnen';

const bonusCard = advantage({
  id: 'harkonnen.bonusCard',
  owner,
  label: 'The Harkonnen draw a bonus card',
  rule: 'HARK-3',
  lasts: null,
});
const allyTraitor = advantage({
  id: 'harkonnen.allyTraitor',
  owner,
  label: "The Harkonnen call a traitor in their ally's battle",
  rule: 'HARK-4',
  lasts: null,
  aimed: true,
});

const drawBonus = step('harkonnen.drawBonus', (game) => {
  if (draw(game, owner, 'HARK-3'))
    log(game, 'card.bonus', 'HARK-3', 'The Harkonnen drew a bonus card.', { faction: owner });
});

const voidCall = step('harkonnen.voidCall', ({ public: table }) => {
  const battle = battleOf(table);
  battle.traitorCalls = battle.traitorCalls.filter(({ by }) => by !== owner);
});

/** HARK-4 */
function announceAllyCall({ public: table }: Game): Next {
  const battle = battleOf(table);
  const call = battle.traitorCalls.find(({ by, side }) => by === owner && side !== owner);
  if (!call) return [];
  const text = `The Harkonnen called ${leaderName(call.leader)} a traitor, for ${the(call.side)}.`;
  return [attempt(allyTraitor, { text, aimedAt: [opponentOf(battle, call.side)] }, [], [voidCall()])];
}

export const treachery: Plugin = {
  inPlay: seated(owner),
  windows: [bonusCard.window, allyTraitor.window],
  modifiers: {
    // HARK-2
    keepsAllTraitors: (usual, _table, { faction }) => usual || faction === owner,
    traitorCallers: (callers, table, { side }) =>
      callers.includes(side) && allyOf(table, side) === owner ? [...callers, owner] : callers,
  },
  triggers: [
    on('auction.bought', 'harkonnen.bonusCard', ({ public: table }, { faction }) => {
      if (faction !== owner) return [];
      const usual = attempt(bonusCard, { text: 'The Harkonnen are about to draw a bonus card.' }, [drawBonus()]);
      return [modify(table, 'bonusDraw', hasRoomInHand(table, owner) ? usual : null, null)];
    }),
    on('battle.traitorsCalled', 'harkonnen.allyTraitor', announceAllyCall),
  ],
};
