import type { FactionId, LeaderId } from '@sietch/contracts';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { pick } from '../../kernel/random';
import type { Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { commitPlanNeeds } from '../../phases/battle/plans';
import { noticeLeaders } from '../../phases/battle/sealing';
import { battleOf, forcesInBattle, isSide, opponentOf } from '../../phases/battle/sides';
import { playCard } from '../../table/cards';
import { availableLeaders, killLeader, trueLeaders } from '../../table/leaders';
import { countOf, inPlace } from '../../table/stacks';
import { leaderName, the } from '../../table/words';
import { withRichese } from '../in-game';

const CARD = 'residual-poison';

const battleBegins: WindowKind = { id: CARD, label: 'A battle of yours begins', rule: 'RICHCARD-9', default: 'pass' };

const foe = (table: Table, faction: FactionId): FactionId => opponentOf(battleOf(table), faction);

function victims(game: Game, faction: FactionId): LeaderId[] {
  return availableLeaders(trueLeaders(game), foe(game.public, faction), battleOf(game.public).territory);
}

function poison(game: Game, faction: FactionId): Next {
  playCard(game, faction, CARD, 'RICHCARD-9', `on ${the(foe(game.public, faction))}`);
  const victim = pick(game.sealed.random, victims(game, faction));
  log(game, 'poison.drawn', 'RICHCARD-9', `The lot fell on ${leaderName(victim)}.`, { data: { leader: victim } });
  return [killLeader(game, victim, 'RICHCARD-9', 'died of Residual Poison'), noticeLeaders(), commitPlanNeeds()];
}

/** RICHCARD-9 */
export const residualPoison: Plugin = {
  inPlay: withRichese,
  triggers: [
    on('battle.beforePlans', CARD, ({ public: table }) => [
      openWindow(battleBegins, {
        text: `The battle ${inPlace(battleOf(table).territory)} is about to be planned.`,
      }),
    ]),
  ],
  windows: [battleBegins],
  reactions: [
    {
      id: CARD,
      label: "kill one of your opponent's leaders, at random",
      fits: (kind) => kind === battleBegins,
      cards: () => [CARD],
      eligible: isSide,
      able: (game, faction) => victims(game, faction).length > 0,
      stake: { label: 'of your forces in the battle', of: (table, faction) => countOf(forcesInBattle(table, faction)) },
      play: poison,
    },
  ],
};
