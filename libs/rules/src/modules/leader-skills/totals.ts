import { CARDS, SKILLS, territory } from '@sietch/catalog';
import type { FactionId, SkillId, Term } from '@sietch/contracts';
import { unused } from '../../cards/poison-tooth';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { discOf } from '../../phases/battle/arms';
import { killedBy, outcomeOf, sidesWielding, slotsInEffect } from '../../phases/battle/outcome';
import type { Arms } from '../../phases/battle/plans';
import { battleOf, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { CARD_KINDS, type CardKind } from '../../table/card-kinds';
import { occupies, territoriesOf } from '../../table/occupancy';
import { the } from '../../table/words';
import { normalBand, skillOf, withSkills } from './bands';

/** SKILL-16 to SKILL-20 */
export const CARD_SKILLS: readonly [SkillId, CardKind][] = [
  ['warmaster', 'worthless'],
  ['master-of-assassins', 'poison-weapon'],
  ['swordmaster-of-ginaz', 'projectile-weapon'],
  ['killer-medic', 'snooper'],
  ['prana-bindu-adept', 'shield'],
];

type Bonus = [skill: SkillId, amount: number];

/** SKILL-14, SKILL-21: what skills add to a leader disc that survives. */
export function leaderBonuses(table: Table, faction: FactionId, arms: Arms): Bonus[] {
  if (!table.skills || !discOf(arms)) return [];
  const own = skillOf(table, arms.leader);
  const bonuses = CARD_SKILLS.filter(([skill]) => skill === own || normalBand(table, skill) === faction)
    .filter(([, kind]) => CARD_KINDS[kind].isPlayedIn(arms))
    .map(([skill]): Bonus => [skill, skill === own ? 3 : 1]);
  // SKILL-26, SKILL-30, SKILL-33
  if (own === 'spice-banker' && arms.boost) bonuses.push([own, arms.boost]);
  if (own === 'mentat') bonuses.push([own, 2]);
  if (own === 'planetologist' && arms.weapon && CARDS[arms.weapon].kind === 'special') bonuses.push([own, 2]);
  return bonuses;
}

/** SKILL-24: what a leader who survives takes off the opponent's total. */
export function penaltyFrom(table: Table, { leader }: Arms, opponent: FactionId): number {
  if (skillOf(table, leader) !== 'bureaucrat') return 0;
  return territoriesOf(table, opponent).filter(
    (id) => territory(id).terrain === 'stronghold' && occupies(table, opponent, id),
  ).length;
}

function changesTo(table: Table, faction: FactionId, survives: (side: FactionId) => boolean): Bonus[] {
  // SKILL-14
  if (sidesWielding(table, 'artillery-strike').length + sidesWielding(table, 'stone-burner').length > 0) return [];
  const battle = battleOf(table);
  const opponent = opponentOf(battle, faction);
  const arms = { ...revealedPlan(battle, faction), ...slotsInEffect(table, faction) };
  // SKILL-17
  if (unused.has(table, faction)) arms.weapon = 'poison-tooth';
  const penalty = survives(opponent) ? penaltyFrom(table, revealedPlan(battle, opponent), faction) : 0;
  const bonuses = survives(faction) ? leaderBonuses(table, faction, arms) : [];
  return penalty > 0 ? [...bonuses, ['bureaucrat', -penalty]] : bonuses;
}

function termOf([skill, amount]: Bonus): Term {
  return { label: SKILLS[skill].name, amount, ...(amount > 0 && { by: 'leader' }) };
}

function explain(game: Game): void {
  const battle = battleOf(game.public);
  const { by, fallen } = outcomeOf(battle);
  if (by !== 'totals') return;
  for (const faction of sidesOf(battle)) {
    for (const [skill, amount] of changesTo(game.public, faction, (side) => !fallen.includes(side))) {
      const change = amount > 0 ? `added ${amount} to` : `took ${-amount} off`;
      const text = `The skill ${SKILLS[skill].name} ${change} the total of ${the(faction)}.`;
      log(game, 'skill.counted', amount > 0 ? 'SKILL-14' : 'SKILL-24', text, { faction, data: { skill, amount } });
    }
  }
}

export const totals: Plugin = {
  inPlay: withSkills,
  modifiers: {
    total: (total, table, { faction, fallen }) => [
      ...total,
      ...changesTo(table, faction, (side) => (side === faction ? !fallen : !killedBy(table, side))).map(termOf),
    ],
  },
  triggers: [on('battle.decided', 'skill.totals', explain)],
};
