import { specialReaction } from '../../cards/karama/special';
import { effect } from '../../kernel/effects';
import type { Game, Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { discOf } from '../../phases/battle/arms';
import { judge, leaderStrength, plus, slotsInEffect } from '../../phases/battle/outcome';
import { battleOf, forcesInBattle, membersOf, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { CARD_KINDS } from '../../table/card-kinds';
import { countOf } from '../../table/stacks';
import { seatedInAdvanced } from '../seated';

const owner = 'ecaz';

const unarmed: WindowKind = {
  id: 'ecaz.special',
  label: 'Your revealed plan has no weapon and no defense',
  rule: 'ECAZ-19',
  default: 'brief',
  stake: 'forces in a lost battle that it would win',
};

const added = effect<number>('ecaz.special', 'battle');

/** 0 where the power cannot be used. */
function gapOf(table: Table): number {
  const battle = battleOf(table);
  const sides = sidesOf(battle);
  if (!sides.includes(owner) || !sides.every((side) => discOf(revealedPlan(battle, side)))) return 0;
  const plan = revealedPlan(battle, owner);
  const isArmed = [plan, { ...plan, ...slotsInEffect(table, owner) }].some(
    (arms) => CARD_KINDS.weapon.isPlayedIn(arms) || CARD_KINDS.defense.isPlayedIn(arms),
  );
  return isArmed ? 0 : Math.abs(leaderStrength(table, owner) - leaderStrength(table, opponentOf(battle, owner)));
}

function wouldTurnBattle(table: Table, gap: number): boolean {
  const imagined = { ...table, effects: [...table.effects] };
  added.add(imagined, owner, gap);
  return judge(table).winner !== owner && judge(imagined).winner === owner;
}

function offerPower({ public: table }: Game): Next {
  const gap = gapOf(table);
  if (gap === 0) return [];
  const turns = wouldTurnBattle(table, gap);
  const forces = sum(membersOf(battleOf(table), owner).map((member) => countOf(forcesInBattle(table, member))));
  const text = `The leaders' strengths differ by ${gap}. Adding that to the dial of Ecaz would ${turns ? 'win it the battle' : 'not change the winner'}, traitors aside.`;
  return [openWindow(unarmed, { text, stake: turns ? forces : 0 })];
}

function addGap(game: Game): void {
  const amount = gapOf(game.public);
  added.add(game.public, owner, amount);
  const text = `Ecaz added ${amount} to its dial, the gap between the two leaders.`;
  log(game, 'battle.gap', 'ECAZ-19', text, { faction: owner, data: { amount } });
}

/** ECAZ-19 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [unarmed],
  reactions: [specialReaction(owner, unarmed, "add the gap between the leaders' strengths", addGap)],
  modifiers: {
    dial: (dial, table, { faction }) => plus(dial, 'Gap between the leaders', sum(added.values(table, faction))),
  },
  triggers: [on('battle.revealed', 'ecaz.special', offerPower)],
};
