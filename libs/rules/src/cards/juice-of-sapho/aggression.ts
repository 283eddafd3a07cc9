import { findFrame, type FactionId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import type { Game, Table } from '../../kernel/game';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { judge } from '../../phases/battle/outcome';
import { battleOf } from '../../phases/battle/sides';
import { interruption, isAnyTime } from '../../table/any-time';
import { holdsFree, playCard } from '../../table/cards';
import { cardOption } from '../../table/words';
import { withRichese } from '../in-game';

const CARD = 'juice-of-sapho';

const lastChance: WindowKind = {
  id: 'juice-of-sapho.battle',
  label: 'You are about to lose a battle on a tie',
  rule: 'RICHCARD-2',
  default: 'brief',
};

const isDefender = (table: Table, faction: FactionId): boolean => findFrame(table, 'battle')?.defender === faction;

function seize(game: Game, faction: FactionId): void {
  const battle = battleOf(game.public);
  playCard(game, faction, CARD, 'RICHCARD-2', 'to become the aggressor');
  Object.assign(battle, { aggressor: faction, defender: battle.aggressor });
}

function isLostOnTie(table: Table): boolean {
  const { aggressor, defender } = battleOf(table);
  const { by, winner, totals } = judge(table);
  const isTie = by === 'totals' && totals[aggressor] === totals[defender];
  // HOLD-6: some ties are not the aggressor's to win.
  return isTie && winner === aggressor && modify(table, 'tieWinner', defender, null) === defender;
}

/** RICHCARD-2. After the reveal it can change nothing but a tie, so only a tie opens its window. */
export const aggression: Plugin = {
  inPlay: withRichese,
  actions: [
    {
      kind: 'juice-of-sapho.battle',
      available: (game, faction) =>
        holdsFree(game, faction, CARD) && isDefender(game.public, faction) && isAnyTime(game.public),
      ask: (game, faction) =>
        prompt('Play Juice of Sapho now, to become the aggressor', [choice('card', 'Play', [cardOption(CARD)])], () => {
          seize(game, faction);
          return [interruption(faction, [])];
        }),
    },
  ],
  triggers: [
    on('battle.revealed', 'juice-of-sapho.battle', ({ public: table }) => [
      isLostOnTie(table) && openWindow(lastChance, { text: 'The totals are equal, and a tie goes to the aggressor.' }),
    ]),
  ],
  windows: [lastChance],
  reactions: [
    {
      id: CARD,
      label: 'become the aggressor',
      fits: (kind) => kind === lastChance,
      cards: () => [CARD],
      eligible: isDefender,
      play: seize,
    },
  ],
};
