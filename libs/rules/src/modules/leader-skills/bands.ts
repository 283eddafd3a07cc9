import { leader } from '@sietch/catalog';
import { findFrame, SKILL_IDS, type FactionId, type LeaderId, type SkillId } from '@sietch/contracts';
import { effect, type EffectKind } from '../../kernel/effects';
import type { Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { switchedOn } from '../switched-on';

export const withSkills: Plugin['inPlay'] = switchedOn('leader-skills');

/** SKILL-5: its subject is a leader. */
export const withdrawn: EffectKind<undefined> = effect('skill.behindShield', 'battle');

export function skillOf(table: Table, id: LeaderId | null): SkillId | undefined {
  const { skills } = table;
  return skills && SKILL_IDS.find((skill) => skills[skill] === id);
}

/** A faction's own skilled leader, even as a captive (SKILL-11). */
export function skilledLeaderOf(table: Table, faction: FactionId): LeaderId | undefined {
  return Object.values(table.skills ?? {}).find((id) => leader(id).faction === faction);
}

/** SKILL-4, SKILL-10: who has a skill's battle band. A dead leader has no card, and so no band (SKILL-7). */
export function battleBand(table: Table, skill: SkillId): FactionId | undefined {
  const id = table.skills?.[skill];
  const plans = findFrame(table, 'battle')?.plans;
  return id ? table.order.find((faction) => plans?.[faction]?.leader === id) : undefined;
}

/** SKILL-4, SKILL-6, SKILL-10: who has a skill's normal band. */
export function normalBand(table: Table, skill: SkillId): FactionId | undefined {
  const id = table.skills?.[skill];
  if (!id) return undefined;
  const { faction } = leader(id);
  const isShown = !withdrawn.has(table, id) || battleBand(table, skill) === faction;
  return isShown && table.leaders[id]?.heldBy === faction ? faction : undefined;
}
